"""The deck words, looking at Terror, and moving Locations about."""

import pytest

import eldertable
from eldertable.games.cultistorm.pack.card_text import rules_text
from eldertable.games.cultistorm.state import events
from eldertable.kernel.chance import Seeded
from eldertable.kernel.undo import reveals_information
from eldertable.packs.problems import BrokenPack
from tests.games.cultistorm.stories import fighter, pack_with, position
from tests.support.decks import known

USE = "use:item/charm"
ONCE = "Once per round, you may "


def text(game):
    return " ".join(paragraph.text for paragraph in rules_text(game.pack.cards["item/charm"]))


def choice(game):
    return eldertable.bot("standard", seed=0).choose(game.state.seen_by(0))


def test_a_cultist_that_was_looked_at_is_the_next_to_appear():
    look = "use: [{look_at: the Cultist deck, cards: 2, may_bury: 1}, {spawn: 1, at: here}]"
    game = position(abilities=look, draws="guard diver").play(USE, "bury:1")

    assert text(game).startswith(
        f"{ONCE}look at the top 2 cards of the Cultist deck, and put up to 1 of them on the bottom "
        "if you wish"
    )
    assert game.abbey.column == ("diver",)
    assert (known(game, 0, "bottom"), known(game, 1, "bottom")) == (["guard"], [None])


def test_a_teammate_who_searches_meanwhile_does_not_draw_the_cards_in_ones_hand():
    game = position(abilities="use: {look_at: item deck}", draws="ring", bo={"hand": "lens"})

    game.play(USE, "bo search:1", "bo keep:item/lamp", "put-back")

    assert (game.held("bo", "items"), known(game, 0)) == (["lamp"], ["ring"])


def test_shuffling_the_discarded_items_back_forgets_the_top():
    game = position(abilities="use: [{look_at: item deck}, {discard_items: 1}, reshuffle_items]")

    assert game.play(USE, "put-back").placed == ()


def test_drawing_two_cards_and_keeping_one():
    game = position(abilities="use: {keep_one_of: 2, from: your deck}", draws="star wild").play(USE)

    assert text(game) == (
        f"{ONCE}draw 2 Investigator cards, keep 1, and put the other on the bottom of your deck."
    )
    assert choice(game) == "keep-card:2"
    game.play("keep-card:2")
    assert (game.held(), known(game, 1, "bottom")) == (["wild"], ["star"])


def test_a_discarded_card_is_stored_and_taken_again():
    store = "[{use: {store: top of your discards}}, {use: {play_stored: investigator card}}]"
    game = position(abilities=store, discards="star balm").play(USE)

    assert text(game) == (
        f"{ONCE}store the top card of your discards on your board. {ONCE}take a stored "
        "Investigator card, yours or the table's, as if you had just drawn it."
    )
    assert "Stored with Ada: Balm." in game.wording.board(game.state.seen_by(1).typed_view)
    game.play(*game.moves(kind="use"))
    assert (game.held(), game.held(pile="discards"), game.stored) == (["balm"], ["star"], ())


def test_a_discarded_cultist_goes_under_the_deck():
    game = position(abilities="use: {bury: top of cultist discards}", cultists_left=3).play(USE)

    assert text(game) == (
        f"{ONCE}put the top card of the Cultist discards on the bottom of its deck."
    )
    assert len(game.cultist_deck) == 4
    assert known(game, None, "bottom") == game.cultist_deck[-1:]


@pytest.mark.parametrize("seed", range(4))
def test_a_terror_card_that_was_looked_at_is_that_card_when_it_flips(seed):
    game = position(abilities="[{use: {look_at_terror: 1}}, {use: {terror: 13}}]")
    game.state.position.chance = Seeded.of(seed)

    game.play(USE, "look:2", "put-back")
    seen = [game.state.view(seat)["circle"][1].get("card") for seat in (0, 1, None)]
    game.play(*game.moves(kind="use"))
    while game.interruptions:
        game.play(game.moves()[0])

    assert text(game).startswith(f"{ONCE}look at 1 face-down Terror card of your choice.")
    assert [e.source for e in game.events(events.TerrorFlipped) if e.slot == 1] == seen[:1]
    assert (seen[1:], game.placed) == ([None, None], ())
    assert "Ada looks at Terror card 2." in game.log


def test_no_two_terror_cards_turn_out_to_be_the_same_and_a_second_look_cannot_be_undone():
    game = position(abilities="{use: {look_at_terror: 5, show: yes}, pay: {suffer: 1}}")
    game.state.position.chance = Seeded(3)
    game.play(USE)
    while looks := game.moves(kind="look") or game.moves(kind="put-back"):
        game.play(looks[0])
    cards, before = known(game, None), game.play(USE).state.copy()

    game.play("look:1")

    assert len({*cards}) == 5
    assert reveals_information(before, game.state)


def test_a_location_that_is_put_to_sleep_stops_working():
    game = position(
        abilities="use: {deactivate: here}",
        pack="{locations: {name: Abbey, abilities: {use: {draw: 1}}}}",
        abbey={"active": True},
    )
    assert len(game.moves(kind="use")) == 2

    game.play(USE)

    assert text(game) == f"{ONCE}remove the Shrine from your Location."
    assert (game.abbey.active, game.moves(kind="use")) == (False, [])


def test_a_swap_moves_the_cards_and_their_shrines_and_nothing_else():
    abbey = {"enemies": "guard", "active": True, "trophies": 2, "seal_holder": 0}
    game = position(abilities="use: {swap: here, with: a location}", abbey=abbey)

    game.play("target:guard", USE)
    assert "pick:abbey" not in game.moves()
    game.play("pick:crypt")

    assert text(game) == (
        f"{ONCE}swap your Location with another Location (only the cards and their Shrines move)."
    )
    assert [at.id for at in game.locations] == ["crypt", "bridge", "abbey", "docks", "estate"]
    crypt = game.crypt
    assert (crypt.symbol, crypt.column, crypt.trophies, crypt.seal_holder) == (
        "star",
        ("guard",),
        2,
        0,
    )
    assert (game.abbey.active, crypt.active) == (True, False)
    assert (game.ada.location, game.ada.targets) == ("crypt", ("guard",))


def test_a_swap_in_the_middle_of_combat_costs_nobody_their_fight():
    game = position(
        phase="combat",
        abilities="{when: you defeat an enemy, do: {swap: Abbey, with: Estate}}",
        abbey="guard",
        estate="diver",
        **fighter("guard"),
        bo=fighter("diver", location="estate"),
    )

    game.play("fight:guard", "bo fight:diver")

    assert [event.enemy for event in game.events(events.Defeated)] == ["guard", "diver"]


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("use: {keep_one_of: 2, from: cultist deck}", "item deck"),
        ("use: {store: top of cultist deck}", "top of item deck"),
        ("use: {look_at: terror deck}", "cultist deck"),
        ("use: {swap: Abbey, with: Abbey}", "cannot change places with itself"),
    ],
)
def test_a_word_that_cannot_work_is_refused(ability, reason):
    with pytest.raises(BrokenPack, match=reason):
        pack_with(abilities=ability)
