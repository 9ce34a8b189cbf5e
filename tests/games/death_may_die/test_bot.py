"""The standard bot plays with sense, and finds its way through rituals that it has never seen."""

import pytest

import eldertable
from eldertable import games
from eldertable.games.death_may_die.bots.standard.card_values import USUAL_WORTH
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.lab.simulation import play_out
from eldertable.packs.language.play import Scope
from tests.games.death_may_die.cards.test_decks import deck_words
from tests.games.death_may_die.stories import pack_with, position
from tests.support.verbs import verb_problems

BOT = eldertable.bot("standard", seed=1)
STARTER = eldertable.load("death-may-die", players=2).pack


def choice(game):
    return BOT.choose(game.state.seen_by(game.state.waiting[0]))


def turn(game):
    """The bot's moves for the rest of Ada's turn."""
    moves = []
    while game.result is None and game.active == 0:
        moves.append(choice(game))
        game.play(moves[-1])
    return moves


# Each ritual is laid over the test pack's House, where the two usual actions then lead nowhere.
RITUALS = {
    "break down the doors": """
        disrupted_when: no door
        spaces: [{name: Tower, holds: door}, {name: Well, holds: door}]
        """,
    "fetch relics, and burn them in one room": """
        disrupted_when: at least 2 seals
        spaces: [{name: Gallery, holds: relic}, {name: Cellar, holds: relic}]
        actions:
          - {name: Chant, do: {take: a relic here}}
          - {name: Decipher, if: you at Porch, pay: {remove: your relic}, do: {raise: seals}}
        """,
    "loot relics, and set them down in two rooms": """
        disrupted_when: [a relic at Porch, a relic at Parlour]
        spaces: [{name: Library, holds: ghoul}, {name: Cellar, holds: ghoul}]
        abilities: {when: you kill an enemy, against: a ghoul, do: {put: relic, on: there}}
        actions:
          - {name: Chant, do: {take: a relic here}}
          - {name: Decipher, do: {drop: one of your relics}}
        """,
    "lead a child out": """
        disrupted_when: a child at Porch
        tokens: {name: Child, count: 1, figure: yes}
        spaces: [{name: Well, holds: child}]
        actions: {name: Chant, do: {move: a child here, spaces: 2}}
        """,
    "find a key, unlock the Tower and search it": """
        disrupted_when: an idol
        tokens:
          - {name: Key, count: 1}
          - {name: Chain, count: 1}
          - {name: Idol, count: 1}
          - {name: Urn, count: 2, hides: [relic, idol]}
        spaces: [{name: Cellar, holds: key}, {name: Tower, holds: [urn, urn]}]
        setup: {lock: [Gallery, Tower], with: chain}
        actions:
          - {name: Chant, do: [{take: a key here}, {turn_up: an urn here}]}
          - {name: Decipher, pay: {remove: one of your keys}, do: {remove: a chain here}}
        """,
    "stand in two rooms at once": """
        disrupted_when: [an investigator at Tower, an investigator at Well]
        """,
    "gather strength, and spend it in a vigil": """
        disrupted_when: at least 2 seals
        counters: {name: Strength}
        abilities:
          when: end of turn
          if: [you at Library, at least 2 strength]
          do: [{lower: strength, by: 2}, {raise: seals}]
        actions:
          - {name: Chant, if: you at Kitchen, do: {raise: strength}}
          - {name: Decipher, do: {heal_stress: 1}}
        """,
    "loot two kinds of token, and bring them into one pair of hands": """
        disrupted_when: at least 1 seals
        tokens: [{name: Fang, count: 1, tradable: yes}, {name: Robe, count: 1, tradable: yes}]
        spaces: [{name: Gallery, holds: ghoul}, {name: Attic, holds: cultist}]
        abilities:
          - {when: you kill an enemy, against: a ghoul, do: {put: fang, on: you}}
          - {when: you kill an enemy, against: a cultist, do: {put: robe, on: you}}
        actions:
          - name: Chant
            if: you at Porch
            pay: [{remove: your fang}, {remove: your robe}]
            do: {raise: seals}
          - {name: Decipher, do: {heal_stress: 1}}
        """,
    "loot two kinds of token that cannot be traded, and combine them": """
        disrupted_when: an idol at Porch
        tokens: [{name: Fang, count: 1}, {name: Robe, count: 1}, {name: Idol, count: 1}]
        spaces: [{name: Library, holds: ghoul}, {name: Cellar, holds: cultist}]
        abilities:
          - {when: you kill an enemy, against: a ghoul, do: {put: fang, on: there}}
          - {when: you kill an enemy, against: a cultist, do: {put: robe, on: there}}
          - {when: end of turn, if: you at Porch, do: {drop: your idol}}
        actions:
          - {name: Chant, do: [{take: a fang here}, {take: a robe here}]}
          - name: Decipher
            pay: [{remove: your fang}, {remove: your robe}]
            do: {put: idol, on: you}
        """,
    "lure a monster into a room": """
        disrupted_when: a ghoul at Porch
        spaces: [{name: Tower, holds: ghoul}]
        """,
    "lure a monster to a snare, and spring it": """
        disrupted_when: at least 1 seals
        tokens: {name: Snare, count: 1}
        spaces: [{name: Attic, holds: ghoul}, {name: Study, holds: snare}]
        actions:
          - {name: Chant, if: [a snare here, a ghoul here], do: {raise: seals}}
          - {name: Decipher, do: {heal_stress: 1}}
        """,
    "kill a monster in one room": """
        disrupted_when: at least 1 seals
        spaces: [{name: Gallery, holds: ghoul}]
        abilities:
          - {when: you kill an enemy, against: a ghoul, if: you at Kitchen, do: {raise: seals}}
        actions: [{name: Chant, do: {heal_stress: 1}}, {name: Decipher, do: {heal_stress: 1}}]
        """,
    "find a card, and use it in one room": """
        disrupted_when: at least 2 seals
        discoveries:
          name: Casket
          left: {abilities: {use: {raise: seals}, action: yes, if: you at Tower}}
        actions: [{name: Chant, do: {heal_stress: 1}}, {name: Decipher, do: {heal_stress: 1}}]
        """,
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ritual", RITUALS)
def test_it_disrupts_a_ritual_that_is_not_in_the_starter_box(ritual, seed):
    state = games.load("death-may-die", 2, {}, pack_with(episode=RITUALS[ritual])).new(seed)

    while not state.position.disrupted:
        assert state.position.turn <= 10
        state.play(state.waiting[0], BOT.choose(state.seen_by(state.waiting[0])))


@pytest.mark.parametrize("episode", STARTER.episodes)
def test_a_team_of_them_can_win_each_episode(episode):
    game = eldertable.load("death-may-die", players=2, episode=episode, mode="easy")

    assert any(play_out(game.new(seed), [BOT, BOT]).winners for seed in range(6))


FAR_DOOR = "{disrupted_when: no door}"


def test_it_runs_straight_to_its_task():
    game = position(episode=FAR_DOOR, tokens="door@tower", dice="success success blank")

    assert turn(game)[:6] == [
        *("run:study", "run:library", "run:gallery", "run:tower"),
        *("stop", "attack:door-1"),
    ]


def test_it_goes_round_a_monster():
    game = position(episode=FAR_DOOR, tokens="door@parlour", enemies="ghoul@study")

    assert choice(game) == "run:kitchen"


def test_it_leaves_a_task_to_the_teammate_who_stands_on_it():
    game = position(episode=FAR_DOOR, tokens="door@library door@cellar", bo={"space": "library"})

    assert choice(game) == "run:kitchen"


def test_it_rests_its_wounds_before_its_stress():
    game = position(episode=FAR_DOOR, tokens="door@tower", wounds=4, stress=2)

    assert choice(game) == "rest:0-stress:3-wounds"


def test_it_attacks_what_it_can_kill():
    game = position(episode=FAR_DOOR, tokens="door@well", enemies="ghoul cultist", wounds=2)

    assert choice(game) == "attack:cultist-1"


def test_it_seeks_out_the_elder_one_once_it_can_be_hurt():
    assert choice(position(stage=2, disrupted=True, space="library")) == "run:gallery"


def test_it_rerolls_a_miss_for_a_kill_and_then_keeps():
    game = position(enemies="cultist", dice="success blank elder-sign success")
    game.state.position.actions_spent = 2
    game.play("attack:cultist-1")

    assert choice(game) in ("reroll:black:blank", "reroll:black:elder-sign")
    assert choice(game.play("reroll:black:blank")) == "keep"


def test_it_rerolls_a_blow_that_would_kill_it():
    game = position(enemies="ghoul", wounds=4, dice="success blank")

    assert choice(game.play("end-actions", "face:ghoul-1")) == "reroll:black:success"


@pytest.mark.parametrize(("sanity", "move"), [(0, "keep"), (19, "reroll:black:tentacle")])
def test_it_fears_a_tentacle_only_near_the_end_of_its_sanity(sanity, move):
    dice = "success success tentacle" + " blank" * 4 * bool(sanity)
    game = position(players=5, enemies="cultist", sanity=sanity, dice=dice)

    assert choice(game.play("attack:cultist-1")) == move


def test_a_companion_takes_the_fatal_wound():
    game = position(wounds=4, cards="clerk", mythos="{take_wounds: 1}")

    assert choice(game.play("end-actions")) == "shield:house/clerk"


@pytest.mark.parametrize(("wounds", "move"), [(0, "decline"), (4, "pay")])
def test_it_pays_a_price_only_to_avoid_something_worse(wounds, move):
    game = position(wounds=wounds, mythos="{pay: {stress: 3}, or_else: {take_wounds: 1}}")

    assert choice(game.play("end-actions")) == move


@pytest.mark.parametrize(("wounds", "used"), [(1, False), (3, True)])
def test_it_saves_a_remedy_until_it_is_needed(wounds, used):
    game = position(wounds=wounds, abilities="{pay: {discard: this card}, use: {heal_wounds: 3}}")

    assert (choice(game) == "use:house/charm") == used


def test_it_levels_the_skill_that_gains_most():
    lore = "[{abilities: {bonus: sneak}}" + ", {abilities: {bonus: green dice}}" * 3 + "]"
    game = position(
        sanity=3, mythos="{lose_sanity: 1}", pack=f"skills: {{name: Wits, levels: {lore}}}"
    )

    assert choice(game.play("end-actions")) == "level:skill/wits"


def test_it_hands_its_weapon_on_when_madness_is_near():
    game = position(
        episode="{disrupted_when: summoned}",
        sanity=19,
        abilities="{bonus: green dice, amount: 2}",
    )

    assert turn(game)[:2] == ["trade", "pass:house/charm:bo"]


@pytest.mark.parametrize(("wounds", "answer"), [(0, "agree"), (4, "refuse")])
def test_it_parts_with_a_companion_unless_its_life_hangs_on_it(wounds, answer):
    game = position(bo={"cards": "dog", "wounds": wounds})

    assert choice(game.play("trade", "pass:house/dog:ada")) == answer


@pytest.mark.parametrize("prices", [Judge.prices, USUAL_WORTH])
def test_it_can_value_every_verb(prices):
    relapsing = pack_with(mythos="{relapse: yes}")
    lucky = pack_with(abilities="{when: you keep a roll, do: [rest, {convert: 1, from: blank}]}")

    assert verb_problems([STARTER, deck_words(), relapsing, lucky], prices) == []


def worth(game):
    """Of using the Charm."""
    position = game.state.position
    [use, *_] = position.pack.cards["house/charm"].abilities
    return Judge(position, 0).worth(use.use, Scope("house/charm", 0))


def test_it_does_not_reset_a_counter_that_the_ritual_needs():
    game = position(abilities="{use: {reset: seals}}", counters={"seals": 2})

    assert worth(game) == -14


def test_it_sends_a_patrol_toward_where_the_ritual_wants_it():
    game = position(
        abilities="{use: {patrol: a guard}}",
        tokens="guard@hall",
        episode="""
            disrupted_when: a guard at Study
            tokens: [{name: Guard, count: 1, route: [Hall, Study]}]
            actions: [{name: Chant, do: {move: a guard here}}]
        """,
    )

    assert choice(game) == "use:house/charm"


def test_a_lock_is_a_small_loss():
    assert worth(position(abilities="{use: {lock: [Hall, Study], with: door}}")) == -0.2


def test_marks_are_worth_having_only_on_a_card_that_pays_with_them():
    adding, paying = "{use: {add_marks: 2}}", "{pay: {remove_marks: 1}, use: {heal: 1}}"

    assert worth(position(abilities=f"[{adding}, {paying}]")) == 0.6
    assert worth(position(abilities=adding)) == 0
