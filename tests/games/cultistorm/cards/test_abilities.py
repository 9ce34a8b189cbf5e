"""A short story for each moment, bonus and prohibition, and for whom an ability works."""

import pytest

from eldertable.games.cultistorm.pack.language import LANGUAGE
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.state import events
from tests.games.cultistorm.stories import position

FIGHT = {"abbey": "guard", "hand": "shield shield shield"}
SEALING = {"phase": "sealing", "abbey": {"trophies": 3, "seal_holder": 0}}
ALL_PASS = "pass, bo pass, cy pass"

# Each moment, with a position and the moves that bring it about.
MOMENTS = {
    "start of round": ({}, ALL_PASS),
    "start of investigator phase": ({}, ""),
    "start of combat": ({}, ALL_PASS),
    "end of round": ({}, ALL_PASS),
    "a cultist appears": ({"knowledge": "star", "trophies": "eye eye"}, "learn:eye"),
    "a great old one awakens": ({"phase": "terror", "terror": "{awaken: 1}"}, ""),
    "the terror marker would move": ({"trophies": "eye"}, "learn:eye"),
    "a terror card would resolve": ({"phase": "terror", "terror": "{suffer: 1}"}, ""),
    "you would suffer insanity": ({}, "move:crypt, move:docks"),
    "you suffer insanity": ({}, "move:crypt, move:docks"),
    "you move": ({}, "move:crypt"),
    "you search": ({"hand": "lens"}, "search:1, keep-nothing"),
    "you support": ({"hand": "star"}, "support:ada/star:bo"),
    "you are supported": ({"bo": {"hand": "star"}}, "bo support:bo/star:ada"),
    "you gain knowledge": ({"trophies": "eye"}, "learn:eye, take-seal:abbey"),
    "you fight an enemy": (FIGHT, f"target:guard, {ALL_PASS}, fight:guard"),
    "you defeat an enemy": (FIGHT, f"target:guard, {ALL_PASS}, fight:guard"),
    "you seal a location": (SEALING, "seal:abbey"),
}


@pytest.mark.parametrize("moment", LANGUAGE.windows)
def test_a_moment_comes_once_and_not_before_its_cause(moment):
    pieces, story = MOMENTS[moment]
    reward = f"{{when: {moment}, do: {{gain_trophies: 1, of: planet}}}}"
    game = position(abilities=reward, **pieces)

    for move in filter(None, story.split(", ")):
        assert "planet" not in game.ada.trophies
        game.play(move)

    assert game.ada.trophies.count("planet") == 1


def test_insanity_can_be_prevented_or_increased():
    def suffered(change):
        reaction = f"{{when: you would suffer insanity, do: {change}}}"
        return position(phase="terror", terror="{suffer: 2}", abilities=reaction).ada.insanity

    assert [suffered(c) for c in ("{prevent: 1}", "{increase: 1}", "cancel")] == [1, 3, 0]


def test_that_many_is_the_insanity_suffered():
    reaction = "{when: you suffer insanity, do: {gain_trophies: that many, of: eye}}"

    assert position(phase="terror", terror="{suffer: 2}", abilities=reaction).ada.trophies == (
        "eye",
        "eye",
    )


def test_the_terror_marker_can_be_held_back():
    game = position(phase="terror", abilities="{when: the terror marker would move, do: cancel}")

    assert game.terror_marker == 0


def test_an_ignored_terror_card_is_still_replaced():
    ignoring = "{when: a terror card would resolve, do: cancel}"
    game = position(phase="terror", terror="{suffer: 2}", abilities=ignoring)

    assert (game.total_insanity, game.terror_discards) == ([0, 0, 0], ("terror/omen",))


def test_whose_hears_an_allys_moment_and_calls_them_them():
    game = position(abilities="{when: you move, whose: an ally, do: {suffer: 2, who: them}}")

    assert game.play("move:crypt", "cy move:docks").total_insanity == [0, 0, 2]


def test_that_ally_is_the_other_party_to_a_support():
    game = position(abilities="{when: you support, do: {suffer: 2, who: that ally}}", hand="star")

    assert game.play("support:ada/star:cy").total_insanity == [1, 0, 2]


def test_giver_and_receiver():
    game = position(card="{support: {suffer: 2, who: giver}, optional: {suffer: 1, who: receiver}}")

    assert game.play("support:ada/gift:bo", "accept").total_insanity == [3, 1, 0]


# Bonuses.


def test_every_bonus_has_its_story():
    stories = {name for name in globals() if name.startswith("test_")}
    untold = [b for b in LANGUAGE.bonuses if not any(b.replace(" ", "_") in s for s in stories)]

    assert untold == []


def with_bonus(bonus, amount=1, **pieces):
    return position(abilities=f"{{bonus: {bonus}, amount: {amount}}}", **pieces)


def test_hand_size():
    for amount, cards in ((2, 6), (-1, 3)):
        game = with_bonus("hand size", amount, phase="preparation")

        assert [len(board.hand) for board in game.investigators] == [cards, 4, 4]


def test_item_limit():
    game = with_bonus("item limit", items="rope", hand="lens", draws="map")

    assert game.play("search:1", "keep:item/map").held(pile="items") == ["charm", "rope", "map"]
    assert game.moves(kind="drop") == []


def test_search():
    assert with_bonus("search", hand="lens").moves(kind="search") == ["search:1", "search:2"]


def test_free_moves():
    game = with_bonus("free moves").play("move:crypt", "move:docks")

    assert (game.ada.insanity, game.play("move:abbey").ada.insanity) == (0, 1)


def test_free_rerolls():
    game = with_bonus("free rerolls", dice="eye").play("reroll:own:eye")

    assert (game.ada.insanity, game.play("reroll:own:star").ada.insanity) == (0, 1)


def test_free_supports():
    game = with_bonus("free supports", hand="eye eye").play("support:ada/eye:bo")

    assert (game.ada.insanity, game.play("support:ada/eye:cy").ada.insanity) == (0, 1)


def test_pool_dice_count_whoever_leads():
    assert len(with_bonus("pool dice", 2, phase="preparation", lead=1).pool) == 5
    assert len(with_bonus("pool dice", -1, phase="preparation").pool) == 2


def test_ranged():
    game = with_bonus("ranged", abbey="diver guard", hand="shield shield shield")

    assert game.play("target:guard").all_pass().play("fight:guard").ada.trophies == ("shield",)


def needs(game, enemy, seat=0):
    return " ".join(fights.needs(game.state.position, enemy, seat))


@pytest.mark.parametrize(
    ("bonus", "left"),
    [
        ("ignore cultist die", "star star star star"),
        ("ignore location symbol", "star star star eye"),
    ],
)
def test_ignore_cultist_die_and_ignore_location_symbol_help_only_you(bonus, left):
    game = with_bonus(bonus, abbey={"enemies": "astrologer", "die": "eye"})

    assert needs(game, "astrologer") == left
    assert needs(game, "astrologer", seat=1) == "star star star eye star"


# Prohibitions: a position, and the move that each takes from Ada.
FORBIDDEN = {
    "move": ({}, "ada", "move:crypt"),
    "search": ({"hand": "lens"}, "ada", "search:1"),
    "support": ({"hand": "star"}, "ada", "support:ada/star:bo"),
    "be supported": ({"bo": {"hand": "star"}}, "bo", "support:bo/star:ada"),
    "trade": ({"bo": {"location": "abbey"}}, "ada", "give:item/charm:bo"),
    "reroll": ({"dice": "eye"}, "ada", "reroll:own:eye"),
    "fight": ({**FIGHT, "phase": "combat", "targets": "guard"}, "ada", "fight:guard"),
    "seal": (SEALING, "ada", "seal:abbey"),
}


@pytest.mark.parametrize("deed", LANGUAGE.prohibitions)
def test_a_prohibition_takes_the_move_away_while_its_condition_holds(deed):
    pieces, who, move = FORBIDDEN[deed]
    rule = f"{{cannot: {deed}, if: at least 2 insanity}}"

    assert move in position(abilities=rule, insanity=1, **pieces).moves(who)
    assert move not in position(abilities=rule, insanity=2, **pieces).moves(who)


# Symbols.


def test_gives_serves_one_fight_each_round():
    game = position(abilities="{gives: [shield, any, any]}", abbey="guard guard-2")
    game.play("target:guard", "target:guard-2").all_pass().play("fight:guard").next_round()
    assert game.ada.trophies == ("shield",)

    game.play("target:guard-2").all_pass().play("fight:guard-2")
    assert game.ada.trophies == ("shield", "shield")


def test_gives_may_be_for_others_and_against_some_enemies_alone():
    game = position(
        abilities="{gives: [any, any, any], whose: an ally, against: a shield cultist}",
        estate="guard diver",
        location="estate",
    )

    def beats(seat, enemy):
        return fights.can_beat(game.state.position, seat, enemy)

    assert (beats(1, "guard"), beats(1, "diver"), beats(0, "guard")) == (True, False, False)


def test_symbols_that_last_are_spent_once_a_round_though_a_support_card_brought_them():
    game = position(
        card="{support: {lasting: 2, who: you, abilities: {gives: [any, any, any]}}}",
        estate="guard diver",
    )
    game.play("support:ada/gift:bo", "bo target:guard", "bo target:diver").all_pass()

    assert "fight:diver" not in game.play("bo fight:guard").moves("bo")


# Abilities on the board.


def with_stray(abilities, **pieces):
    return position(pack=f"{{cultists: {{name: Stray, abilities: {abilities}}}}}", **pieces)


def test_an_enemys_demand_is_its_own():
    game = with_stray("{demands: [planet, eye]}", abbey="stray guard")

    assert needs(game, "stray") == "star shield eye planet eye"
    assert needs(game, "guard") == "shield shield shield"


def test_against_turns_an_enemys_ability_on_others():
    game = with_stray(
        "{demands: eye, against: a cultist there}", abbey="guard stray", docks="diver"
    )

    assert needs(game, "guard") == "shield shield shield eye"
    assert needs(game, "diver") == "tentacle tentacle tentacle"


def test_an_enemy_can_spoil_the_fight_against_it():
    game = with_stray(
        "{when: you fight an enemy, do: {discard: all}}", abbey="stray", hand="wild " * 3
    )

    game.play("target:stray").all_pass().play("fight:stray")

    assert game.enemy_location("stray").id == "abbey"


@pytest.mark.parametrize("moment", ["you fight an enemy", "you defeat an enemy"])
def test_an_enemy_reacts_to_its_own_fight_or_defeat_alone(moment):
    game = with_stray(
        f"{{when: {moment}, do: {{suffer: 2}}}}", abbey="guard stray", hand="wild " * 6
    )
    game.play("target:guard", "target:stray").all_pass()

    assert game.play("fight:guard").ada.insanity == 0
    assert game.play("fight:stray").ada.insanity == 2


def test_an_enemys_other_abilities_work_only_while_it_is_in_play():
    assert with_stray("{cannot: move}", crypt="stray").moves(kind="move") == []
    assert len(with_stray("{cannot: move}").moves(kind="move")) == 4


def test_a_location_works_once_active_and_for_each_who_is_there():
    def rewarded(active):
        game = position(
            pack="""
            locations:
              name: Estate
              abilities: {when: start of investigator phase, do: {gain_trophies: 1, of: eye}}
            """,
            estate={"active": active},
        )
        return [event.who for event in game.events(events.TrophyChanged)]

    assert (rewarded(True), rewarded(False)) == (["bo", "cy"], [])
