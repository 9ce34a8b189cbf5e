"""The standard bot, on the test pack. A Guard takes three Shields, a Diver three Tentacles."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eldertable
from eldertable.games.cultistorm.cards import tallies
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, unmatched
from eldertable.kernel.chance import Seeded
from tests.games.cultistorm.invariants import conserved
from tests.games.cultistorm.stories import FOUR_SEALED, QUIET, fighter, position
from tests.support.stories import TEAM

BOT = eldertable.bot("standard", seed=1)


def choice(game, name="ada"):
    return BOT.choose(game.state.seen_by(TEAM.index(name)))


def bots_play(game, *phases):
    return game.played_by(BOT, *(phases or ("investigator", "combat")))


@given(
    st.lists(st.sampled_from(SYMBOLS), max_size=12),
    st.lists(st.sets(st.sampled_from(SYMBOLS), min_size=1).map(tuple), max_size=12),
)
def test_tallies_agree_with_the_rules_matcher(needs, pips):
    balance = tallies.of_pips(pips) - tallies.of_needs(needs)

    assert tallies.shortfall(balance) == len(unmatched(needs, pips))
    assert tallies.covers(balance) == (not unmatched(needs, pips))


def test_it_goes_to_the_enemy_that_a_pool_die_lets_it_beat():
    game = position(abbey="guard", docks="diver", hand="tentacle tentacle", pool="eye tentacle")

    moves = bots_play(game)

    assert moves[:3] == ["ada move:docks", "ada take-die:tentacle", "ada target:diver"]
    assert game.ada.trophies == ("tentacle",)


def test_it_turns_a_re_choose_die_to_the_missing_symbol():
    game = position(abbey="guard", hand="shield shield", pool="eye re-choose")

    assert choice(game) == "take-die:re-choose:shield"


def test_it_leaves_the_only_die_that_a_teammate_could_win_with():
    game = position(
        abbey="guard",
        docks="diver",
        hand="shield shield shield",
        bo={"hand": "tentacle tentacle"},
        pool="tentacle eye",
    )

    assert choice(game) == "take-die:eye"


def test_it_takes_two_targets_when_it_can_pay_for_both():
    game = position(abbey="guard diver", hand="shield shield shield tentacle tentacle wild")

    bots_play(game)

    assert game.ada.trophies == ("shield", "tentacle")


def test_a_ready_seat_supplies_what_a_later_seat_lacks():
    game = position(hand="shield", estate="guard", cy={"hand": "shield shield"}, options=QUIET)

    moves = bots_play(game)

    assert moves.index("ada pass") < moves.index("ada support:ada/shield:cy")
    assert game.cy.trophies == ("shield",)


def test_a_later_seat_supplies_what_an_earlier_one_lacks():
    game = position(abbey="guard", hand="shield shield", cy={"hand": "eye shield"})

    assert "cy support:cy/shield:ada" in bots_play(game)
    assert game.ada.trophies == ("shield",)


def test_it_does_not_go_insane_to_support():
    game = position(abbey="guard", hand="shield shield", cy={"hand": "shield", "insanity": 4})
    game.play("target:guard")

    assert "cy support:cy/shield:ada" not in bots_play(game, "investigator")


def test_it_heals_the_maddest_teammate():
    game = position(card="{support: {heal: 2}}", bo={"insanity": 1}, cy={"insanity": 4})

    assert "ada support:ada/gift:cy" in bots_play(game, "investigator")
    assert game.total_insanity == [1, 1, 2]


@pytest.mark.parametrize(("remark", "first"), [(None, "target:guard"), ("claim:guard", "pass")])
def test_it_leaves_a_claimed_enemy(remark, first):
    game = position(abbey="guard", hand="wild wild wild")
    if remark:
        game.state.say(1, remark)

    moves = [move for move in bots_play(game, "investigator") if "move:" not in move]

    assert moves[0] == f"ada {first}"


def test_it_leaves_a_claimed_die_even_when_it_needs_it():
    game = position(abbey="guard", hand="shield shield", pool="shield eye")
    game.state.say(1, "claim-die:shield")

    assert "ada take-die:shield" not in bots_play(game, "investigator")


def test_it_answers_a_call_for_a_symbol_with_one_card():
    game = position(hand="star eye eye")
    game.state.say(1, "need:eye")

    moves = bots_play(game, "investigator")

    assert [move for move in moves if "support" in move] == ["ada support:ada/eye:bo"]


def test_it_heals_a_scratch_only_when_asked():
    quiet, asked = (position(hand="balm", bo={"insanity": 1}) for _ in range(2))
    asked.state.say(1, "need:healing")

    assert "ada support:ada/balm:bo" not in bots_play(quiet, "investigator")
    assert "ada support:ada/balm:bo" in bots_play(asked, "investigator")


def test_it_searches_and_keeps_the_better_item():
    game = position(hand="lens lens", draws="lamp ring")

    bots_play(game, "investigator")

    assert game.held(pile="items") == ["ring"]


def test_it_uses_an_ability_that_gives_the_missing_symbol():
    game = position(abbey="guard", hand="shield shield", abilities="{use: {gain_symbols: any}}")

    assert "ada use:item/charm" in bots_play(game)
    assert game.ada.trophies == ("shield",)


def test_it_does_not_pay_for_a_symbol_with_the_item_that_gives_one():
    pawn = "{pay: {discard_items: 1}, use: {gain_symbols: any}, once_per: round}"
    game = position(
        abbey={"enemies": "guard", "active": True},
        targets="guard",
        hand="shield",
        abilities="{gives: shield}",
        pack=f"{{locations: {{name: Abbey, abilities: {pawn}}}}}",
    )
    assert game.moves(kind="use:location")

    assert not any("use:" in move for move in bots_play(game, "investigator"))


def test_while_it_waits_for_help_it_also_targets_an_enemy_that_needs_none():
    game = position(estate="guard diver", bo={"hand": "tentacle tentacle tentacle shield shield"})
    game.play("bo target:guard")

    assert choice(game, "bo") == "target:diver"


def test_it_stops_using_an_ability_that_pays_for_itself():
    game = position(
        hand="eye", abilities="{pay: {discard: 1}, use: [{draw: 1}, {calm: 1}, {draw: 1}]}"
    )

    assert bots_play(game, "investigator").count("ada use:item/charm") == 5


def test_it_reads_cards_that_lead_back_to_each_other():
    game = position(
        abilities="{use: {activate: a location}}",
        pack="{locations: {name: Abbey, abilities: {use: {activate: a location}}}}",
    )

    assert choice(game) == "use:item/charm"


def test_it_thins_the_column_that_is_about_to_summon():
    game = position(abbey="guard", bridge="diver diver-2 diver-3", hand="wild wild wild")

    assert choice(game) == "move:bridge"


def test_a_team_clears_the_column_and_kills_a_great_old_one():
    game = position(
        crypt="guard yig", docks="diver", hand="shield shield", bo={"hand": "wild wild wild"}
    )

    bots_play(game)

    assert game.crypt.sealed


def test_it_spares_the_great_old_one_whose_death_would_lose():
    game = position(
        phase="combat", abbey="azathoth", final_act="final-act/finale", **fighter("azathoth")
    )

    assert choice(game) == "stand-down"


def test_it_does_not_fight_when_the_fight_would_drive_it_insane():
    game = position(phase="combat", abbey="yig", insanity=4, **fighter("yig"), **FOUR_SEALED)

    assert choice(game) == "stand-down"


def test_it_learns_with_the_spare_trophy_and_takes_the_seal_that_is_nearest():
    game = position(trophies="star eye", docks={"sealed": True}, crypt={"trophies": 2})

    assert bots_play(game, "investigator")[:2] == ["ada learn:eye", "ada take-seal:crypt"]


def test_the_holder_goes_to_seal_and_the_team_places_its_trophies():
    learned = {"trophies": "eye", "knowledge": "star"}
    game = position(docks={"seal_holder": 0}, bo=learned, cy=learned, **learned)

    bots_play(game, "investigator", "combat", "sealing")

    assert game.docks.sealed


@pytest.mark.parametrize(("others", "move"), [({}, "pass"), (FOUR_SEALED, "seal:abbey")])
def test_it_goes_insane_to_seal_only_the_last_location(others, move):
    abbey = {"enemies": "guard", "seal_holder": 0, "trophies": 3}
    game = position(phase="sealing", abbey=abbey, insanity=4, **others)

    assert choice(game) == move


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_game_ends_whoever_is_asked_and_optional_prompts_get_legal_moves(players):
    game = eldertable.load("cultistorm", players=players, sects="waxworks")
    state, rng = game.new(players), Seeded.of(players)
    for _ in range(2_000):
        if state.result:
            break
        onlooker = rng.below(players)
        if onlooker not in state.waiting and state.moves(onlooker):
            assert BOT.choose(state.seen_by(onlooker)) in state.moves(onlooker)
        seat = rng.pick(state.waiting)
        state.play(seat, BOT.choose(state.seen_by(seat)))

    assert state.result
    conserved(state)
