"""Setup, the shape of a turn, and the rulebook's example."""

import pytest

from eldertable import games
from eldertable.games.death_may_die.state import events
from tests.games.death_may_die.stories import Table, pack_with, position


def new(seed=0, players=2, episode="{}", pack="{}", **options):
    box = pack_with(pack, episode)
    return Table(games.load(box.game, players, options, box).new(seed))


def test_a_turn_played_out():
    game = position(
        wounds=1,
        stress=1,
        sanity=8,
        enemies="cultist ghoul@tower ghoul@tower",
        tokens="fire fire",
        track=3,
        discards="omen omen",
        draws="call desk",
        dice="success tentacle blank elder-sign  success  success tentacle",
        episode="""
            mythos: {name: Call, summoning: yes, summon: {enemy: ghoul, gate: red}}
            advance: {put: relic, on: well}
        """,
        elder_one="stages: {name: Asleep, advance: {put: slime, on: yellow gate}}",
    )

    game.play("attack:cultist-1")
    assert [die.colour for die in game.roll.dice] == ["black", "black", "black", "green"]
    game.play("reroll:black:blank")
    assert game.ada.stress == 2
    game.play("keep")
    assert game.log[-3:] == [
        "Cultist 1 takes 2 wounds.",
        "Cultist 1 dies.",
        "Ada loses 1 sanity from tentacles rolled (now 9 lost in all).",
    ]

    game.play("run:study", "run:library", "stop")
    assert (game.ada.space, game.at("library")) == ("library", [])
    assert (game.at("hall"), game.at("ada")) == (["fire-1", "fire-2"], ["fire-3", "fire-4"])

    game.play("rest:2-stress:1-wounds")
    assert (game.ada.stress, game.ada.wounds, game.ada.sanity) == (0, 0, 9)
    assert game.at("tower") == ["ghoul-1", "ghoul-2"]
    assert (game.mythos_discards[-1], game.summoning_symbols) == ("house/mythos/call", 3)
    assert game.track == 3

    game.play("option:1")
    assert game.held("ada") == ["lamp"]

    game.play("roll", "keep")
    assert (game.ada.wounds, game.ada.sanity, game.at("ada")) == (1, 10, [])
    assert game.log[-5:] == [
        "The Elder One advances to space 4 of 8.",
        "Slime 1 is now in the Well.",
        "Relic 1 is now in the Well.",
        "The Mythos discards are shuffled back into the deck.",
        "Bo begins turn 2.",
    ]
    assert (game.mythos_discards, len(game.mythos_deck)) == ((), 17)
    assert (game.summoned, game.dice_left) == (False, [])


def test_setup_lays_out_the_map_the_decks_and_the_boards():
    game = new(players=5, episode="spaces: {name: Cellar, holds: [cultist, ghoul, relic, fire]}")

    assert game.at("cellar") == ["cultist-1", "fire-1", "ghoul-1", "relic-1"]
    assert (len(game.mythos_deck), len(game.discovery_deck)) == (16, 3)
    assert (game.track, game.stage, game.disrupted) == (1, 1, False)
    boards = game.investigators
    assert {(b.space, b.wounds, b.stress, b.sanity, b.levels) for b in boards} == {
        ("hall", 0, 0, 0, (1, 1, 1))
    }
    assert len({b.id for b in boards}) == len({b.insanity for b in boards}) == 5


def test_the_usual_numbers():
    game = new()

    assert game.pack.numbers.model_dump() == {
        "black_die": ("success", "success", "success+tentacle", "tentacle", "elder-sign", "blank"),
        "green_die": ("success", "success", "success+elder-sign", "elder-sign", "blank", "blank"),
        "max_stress": 4,
        "fatal_wounds": 5,
        "thresholds": (4, 8, 12, 15, 18, 19),
        "green_dice_at": (8, 15, 18, 19),
        "madness_at": 20,
        "track_spaces": 8,
        "first_red_space": 5,
        "fire_tokens": 8,
    }
    assert game.pairing.enemies["cultist"].figures == 10


def test_anyone_may_be_the_starting_player():
    assert {new(seed, players=3).active for seed in range(20)} == {0, 1, 2}


def test_a_chosen_investigator_is_not_also_dealt_at_random():
    teams = [[b.id for b in new(n, 5, investigator_4="ada").investigators] for n in range(5)]

    assert all(team[4] == "ada" and team.count("ada") == 1 for team in teams)


def test_two_seats_cannot_choose_one_investigator():
    with pytest.raises(ValueError, match="Only one seat can play Bo"):
        new(investigator_0="bo", investigator_1="bo")


def test_only_the_chosen_boxes_and_mode_are_in_the_game():
    other = """
        modes: [{name: Normal}, {name: Grim, setup: {stress: 2, who: everyone}}]
        elder_ones:
          name: Crawler
          cultist: {health: 9, dice: {black: 1}}
          mythos: {name: Itch, summoning: yes, copies: 8}
          stages:
            - {name: One}
            - {name: Two, health: 1, appears: here}
            - {name: Three, health: 1}
            - {name: Four, health: 1}
    """

    game = new(pack=other, elder_one="crawler", mode="grim")

    assert set(game.mythos_deck) == {"house/mythos/silence", "crawler/mythos/itch"}
    assert game.pairing.enemies["cultist"].health == 9
    assert "slime" not in game.pairing.tokens
    assert [board.stress for board in game.investigators] == [2, 2]


def test_a_partner_is_chosen_before_the_first_turn():
    game = position(players=3, pack="insanities: {name: Gloom, partner: yes}")

    assert (game.asked, game.moves) == ("bo", ["partner:ada", "partner:cy"])
    game.play("partner:cy")
    assert (game.bo.partner, game.asked) == (2, "ada")


def test_a_turn_is_three_actions_and_the_same_one_may_be_repeated():
    game = position(players=3)

    game.play("action:chant", "action:chant")
    assert (game.asked, game.mythos_discards) == ("ada", ())
    game.play("run:porch", "stop")

    assert (game.asked, game.counters["seals"], len(game.mythos_discards)) == ("bo", 2, 1)


def test_play_passes_to_the_left_and_round_again():
    game = position(players=3).play("end-actions", "end-actions", "end-actions")

    assert [turn.who for turn in game.events(events.TurnBegan)] == ["ada", "bo", "cy", "ada"]


def test_ruling_9_actions_may_be_ended_early():
    game = position().play("action:chant", "end-actions")

    assert (game.asked, len(game.mythos_discards)) == ("bo", 1)


def test_ruling_9_an_action_from_a_new_level_is_used_that_turn():
    game = position(
        sanity=3,
        dice="tentacle blank blank",
        pack="""
            skills:
              name: Wits
              levels: [&a {abilities: {bonus: range}}, {abilities: {bonus: actions}}, *a, *a]
        """,
    )

    game.play("action:chant", "action:chant", "action:decipher", "keep", "level:skill/wits")
    assert game.asked == "ada"
    game.play("action:chant")
    assert game.asked == "bo"


def test_ruling_9_an_action_gained_after_the_action_phase_can_be_used_but_not_those_given_up():
    game = position(mythos="{gain_actions: 1}")

    game.play("end-actions", "action:chant")

    assert (game.counters["seals"], game.asked) == (1, "bo")


def test_ruling_18_a_card_can_be_used_between_actions_and_between_phases():
    game = position(abilities="{use: {put: relic, on: here}}")
    phases = []

    for move in ("end-actions", "continue", "continue"):
        assert "use:house/charm" in game.moves
        phases.append(game.phase)
        game.play(move)

    assert (phases, game.asked) == (["actions", "mythos", "investigate"], "bo")
    assert "use:house/charm" not in game.moves


def test_ruling_18_a_card_cannot_be_used_within_a_roll_or_a_run():
    game = position(
        abilities="{use: {put: relic, on: here}}", enemies="ghoul ghoul", dice="blank " * 5
    )

    for move in ("attack:ghoul-1", "keep run:study", "stop end-actions continue", "face:ghoul-1"):
        assert "use:house/charm" not in game.play(*move.split()).moves


def test_ruling_18_a_card_can_be_used_between_one_attack_and_the_next():
    game = position(
        abilities="{pay: {discard: this card}, use: {heal_wounds: 3}}",
        enemies="ghoul ghoul",
        wounds=1,
        dice="success " * 4,
    )
    game.play("end-actions", "continue", "face:ghoul-1", "keep")
    assert (game.ada.wounds, game.moves) == (3, ["face:ghoul-2", "use:house/charm"])

    game.play("use:house/charm", "face:ghoul-2", "keep")

    assert (game.ada.wounds, game.held("ada"), game.asked) == (2, [], "bo")


def test_ruling_18_a_card_can_be_used_after_each_end_of_turn_step_that_did_something():
    game = position(
        abilities="[{use: {put: relic, on: here}}, {when: end of turn, do: {stress: 1}}]",
        tokens="fire@ada",
        discards="omen omen omen",
        track=4,
        dice="success",
    )
    game.play("end-actions", "continue")
    seen = []

    for moves in ("continue", "continue roll keep", "continue", "continue"):
        assert "use:house/charm" in game.play(*moves.split()).moves
        seen.append((game.ada.stress, game.ada.wounds, game.track, game.stage))

    assert seen == [(1, 0, 4, 1), (1, 1, 4, 1), (1, 1, 5, 1), (1, 1, 5, 2)]
    assert game.play("continue").asked == "bo"


_RETURNS = """
- {when: you are attacked, once_per: turn, do: {deal_wounds: 2, to: a cultist here}}
- {when: you kill an enemy, do: {summon: cultist, at: here}}
"""


def test_ruling_15_a_figure_that_dies_and_is_summoned_again_attacks_as_a_new_one():
    game = position(abilities=_RETURNS, enemies="cultist", dice="success blank " * 2)

    game.play("end-actions", "face:cultist-1", "keep", "face:cultist-1", "keep")

    assert (game.ada.wounds, game.at("hall"), game.asked) == (2, ["cultist-1"], "bo")


def test_a_figure_that_is_summoned_again_does_not_make_the_dead_ones_extra_attack():
    game = position(
        abilities=_RETURNS,
        mythos="{attacked_by: each enemy}",
        enemies="ghoul cultist",
        dice="blank blank",
    )

    game.play("end-actions", "face:ghoul-1", "keep")

    assert (game.phase, game.at("hall")) == ("fight", ["cultist-1", "ghoul-1"])


def test_using_a_card_is_not_an_action_unless_it_says_so():
    free = position(abilities="{use: {put: relic, on: here}}").play("use:house/charm")
    costly = position(abilities="{use: {put: relic, on: here}, action: yes}")

    assert (free.at("hall"), free.state.view(0)["actions_left"]) == (["relic-1"], 3)
    assert costly.play("use:house/charm").state.view(0)["actions_left"] == 2


def test_holding_cards_stops_the_asking_for_one_turn():
    game = position(abilities="{use: {put: relic, on: here}}").play("end-actions", "hold-cards")

    assert game.asked == "bo"
    assert game.play("end-actions", "end-actions").moves[0] == "use:house/charm"


def test_the_five_steps_of_the_end_of_a_turn_come_in_order():
    game = position(
        track=4,
        discards="omen omen omen",
        tokens="fire@ada",
        dice="success",
        abilities="{when: end of turn, do: {stress: 1}}",
        elder_one="stages: {name: Asleep, end_of_turn: {put: slime, on: here}}",
    )

    game.play("end-actions", "roll", "keep")

    assert game.log[4:] == [
        "Ada takes 1 stress from Charm (now 1 stress).",
        "Ada burns: success.",
        "The roll stands: 1 success.",
        "Ada takes 1 wound from Fire (now 1 in all).",
        "Ada stops burning.",
        "The Elder One advances to space 5 of 8.",
        "The Mythos discards are shuffled back into the deck.",
        "Stage 2 is revealed: Stirring.",
        "Sleeper appears in the Tower.",
        "Slime 1 is now in the Hall.",
        "Bo begins turn 2.",
    ]


@pytest.mark.parametrize(("first", "stress"), [("house/charm", 0), ("box/house", 2)])
def test_ruling_28_the_active_player_orders_simultaneous_triggers(first, stress):
    game = position(
        active=1,
        bo={"stress": 1},
        abilities="{when: end of turn, whose: an ally, do: {stress: 2, who: them}}",
        episode="abilities: {when: end of turn, do: {heal_stress: all}}",
    ).play("end-actions")

    assert game.asked == "bo"
    assert game.play(f"first:{first}").bo.stress == stress


def test_ruling_28_everyone_sees_the_same_and_no_order_of_cards_exists_to_be_seen():
    game = position(cards="lamp", draws="desk kennel")
    before = game.state.view(0)

    game.mythos_deck.reverse()
    game.discovery_deck.reverse()

    assert before == game.state.view(0) == game.state.view(1) == game.state.view(None)


def test_ruling_28_a_face_down_token_has_no_identity_until_it_is_turned_up():
    game = position(
        tokens="crate crate",
        draws="door relic",
        episode="""
            tokens: {name: Crate, count: 2, hides: [relic, door]}
            actions: {name: Open, do: {turn_up: a crate here}}
        """,
    )
    assert game.state.view(0)["face_down"] == {"crate": ["door", "relic"]}

    assert game.play("action:open").at("hall") == ["crate-2", "door-1"]
    assert game.play("action:open").at("hall") == ["door-1", "relic-1"]
