"""Looking at, burying and storing Mythos and Discovery cards."""

import pytest

import eldertable
from eldertable.games.death_may_die.pack.card_text import rules_text
from eldertable.games.death_may_die.state.events import DiscoveryDrawn, MythosDrawn
from eldertable.games.death_may_die.view.odds.advancing import chance_to_advance
from eldertable.kernel.chance import Seeded
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.undo import reveals_information
from eldertable.packs.problems import BrokenPack
from tests.games.death_may_die.stories import pack_with, position
from tests.support.decks import known
from tests.support.stories import short

USE = "use:house/charm"
LOOK = "{use: {look_at: the Mythos deck}, pay: {stress: 1}}"


def deck_words():
    return pack_with(
        abilities="""
        - use: {look_at: mythos deck, cards: 3, may_bury: 1, reorder: yes}
        - use: {keep_one_of: 2, from: discovery deck}
        - use: [{shuffle: mythos deck}, {bury: top of mythos discards}]
        - use: [{store: top of discovery deck}, {play_stored: discovery card}]
        """
    )


def text(game, card="house/charm"):
    return " ".join(paragraph.text for paragraph in rules_text(game.pack.cards[card]))


def drawn(game, kind=MythosDrawn):
    return [short(event.source) for event in game.events(kind)]


def choice(game):
    return eldertable.bot("standard", seed=0).choose(game.state.seen_by(game.question.seat))


def test_a_card_that_was_looked_at_is_drawn_next_and_only_the_looker_knows_it():
    game = position(abilities=LOOK, draws="omen").play(USE, "put-back")

    assert text(game) == "You may take 1 stress to look at the top card of the Mythos deck."
    assert [known(game, seat) for seat in (0, 1, None)] == [["omen"], [None], [None]]
    assert "Ada looks at the top card of the Mythos deck." in game.log
    assert drawn(game.play("end-actions")) == ["omen"]
    assert "decks" not in game.state.view(0)


def test_a_revealed_card_is_known_to_all():
    game = position(abilities="use: {look_at: mythos deck, show: yes}", draws="omen")
    game.play(USE)
    assert game.state.view(0) == game.state.view(None)  # A table then builds one view for all.
    game.play("put-back")

    assert text(game) == "Once per turn, you may reveal the top card of the Mythos deck."
    assert known(game, 1) == known(game, None) == ["omen"]
    assert "Ada turns up Omen from the Mythos deck." in game.log


def test_the_looker_may_show_everyone_and_cannot_take_that_back():
    game = position(abilities=LOOK, draws="omen").play(USE)
    game.state.position.chance = Seeded(1)
    before = game.state.copy()

    game.play("show-cards", "put-back")

    assert (known(game, None), game.has_secrets) == (["omen"], False)
    assert "Ada shows everyone Omen." in game.log
    assert reveals_information(before, game.state)


def test_one_card_is_buried_and_the_others_change_places():
    look = "use: {look_at: discovery deck, cards: 3, bury: 1, reorder: yes}"
    game = position(abilities=look, draws="desk kennel casket").play(USE)

    assert text(game) == (
        "Once per turn, you may look at the top 3 cards of the Discovery deck, and put 1 of them "
        "on the bottom, with the rest back on top in any order."
    )
    assert game.moves == ["bury:1", "bury:2", "bury:3", "show-cards"]
    game.play("bury:1", "put-next:2")
    assert (known(game, 0), known(game, 0, "bottom")) == (["casket", "kennel"], ["desk"])
    assert "Ada puts a card on the bottom of the Discovery deck." in game.log


def test_a_buried_card_comes_last():
    buried = "use: [{look_at: discovery deck, bury: 1}, {investigate: 2}]"
    game = position(abilities=buried, draws="desk kennel").play(USE, "bury:1")

    assert drawn(game, DiscoveryDrawn) == ["kennel", "desk"]


def test_a_look_cannot_be_undone_even_at_a_card_that_is_known_already():
    game = position(abilities=LOOK)
    game.state.position.chance = Seeded(1)
    game.play(USE, "put-back")
    before = game.state.copy()

    game.play(USE)
    looking = game.state.copy()
    game.play("put-back")

    assert reveals_information(before, looking)
    assert not reveals_information(looking, game.state)


@pytest.mark.parametrize(("card", "chance"), [("omen", 1), ("silence", 0)])
def test_odds_threats_and_previews_follow_what_each_seat_knows(card, chance):
    game = position(abilities=LOOK, draws=card, discards="omen omen", track=7, stage=2)
    state = game.play(USE, "put-back").state

    def track(seat):
        threat = next(one for one in state.view(seat)["threats"] if one["ending"] == "track")
        return threat["left"], threat["estimated"]

    trial = Lookahead(state.game.rules, state.position, 0).trial("end-actions")
    assert [short(e.source) for e in trial.events if isinstance(e, MythosDrawn)] == [card]
    assert chance_to_advance(state.seen_by(0).sample(0).position) == chance
    assert chance_to_advance(state.seen_by(1).sample(0).position) == pytest.approx(6 / 14)
    assert (track(0), track(1)) == ((1, False) if chance else (2, True), (1, True))


def test_the_elder_ones_advance_shuffles_away_what_was_known():
    look = "use: {look_at: mythos deck, cards: 2}"
    game = position(abilities=look, draws="omen silence", discards="omen omen")

    game.play(USE, "put-back", "end-actions")

    assert (game.track, game.placed) == (2, ())


def test_shuffling_forgets_the_top():
    game = position(abilities="use: [{look_at: mythos deck}, {shuffle: mythos deck}]")

    assert text(game).endswith("of the Mythos deck, then shuffle the Mythos deck.")
    assert game.play(USE, "put-back").placed == ()


@pytest.mark.parametrize(
    ("rest", "words", "top", "bottom"),
    [
        ("bottom", "put the other on the bottom of the Discovery deck", [], ["desk"]),
        ("top", "put the other back on top of the Discovery deck", ["desk"], []),
        ("shuffle", "shuffle the other back", [], []),
    ],
)
def test_drawing_two_and_keeping_one(rest, words, top, bottom):
    keep = f"use: {{keep_one_of: 2, from: discovery deck, rest: {rest}}}"
    game = position(abilities=keep, draws="desk kennel").play(USE, "keep-card:2")

    assert text(game) == f"Once per turn, you may draw 2 Discovery cards, keep 1, and {words}."
    assert game.held("ada") == ["charm", "dog"]
    assert (known(game, 1), known(game, 1, "bottom")) == (top, bottom)
    assert [*map(short, game.discovery_deck)] == ["desk"]


def test_someone_who_cannot_investigate_is_offered_no_discovery_to_keep():
    keep = "{use: {keep_one_of: 2, from: discovery deck}}"

    assert USE in position(abilities=keep, draws="desk").moves
    assert USE not in position(abilities=f"[{keep}, {{cannot: investigate}}]", draws="desk").moves


def test_a_look_just_before_the_turns_own_draws_chooses_them():
    looks = """
    - {when: before your mythos card, do: {look_at: mythos deck, cards: 2, bury: 1}}
    - {when: before you investigate, do: {look_at: discovery deck, cards: 2, bury: 1}}
    """
    game = position(abilities=looks, draws="omen silence desk kennel")

    game.play("end-actions", "bury:1", "bury:1")

    assert text(game).startswith("Before you draw your turn's Mythos card, look at the top 2 cards")
    assert (drawn(game), drawn(game, DiscoveryDrawn)) == (["silence"], ["kennel"])


def test_a_buried_mythos_card_resolves_but_its_symbol_does_not_count():
    bury = "{when: you draw a mythos card, do: {bury: the drawn Mythos card}}"
    game = position(abilities=bury, draws="omen", discards="omen omen").play("end-actions")

    assert text(game) == (
        "When you draw a Mythos card, put the drawn Mythos card on the bottom of its deck once it "
        "has resolved."
    )
    assert (game.track, game.summoning_symbols, known(game, None, "bottom")) == (1, 2, ["omen"])


def test_a_mythos_card_stores_itself_and_strikes_again():
    game = position(
        mythos="[{stress: 1}, {store: this card, on_table: yes}]",
        episode="{actions: {name: Recall, do: {play_stored: mythos card}}}",
        draws="event desk kennel casket",
    )
    assert "action:recall" not in game.moves
    game.state.position.discovery_deck = []

    game.play("end-actions")
    assert game.state.view(None)["decks"]["stored"] == [
        {"pile": "mythos", "card": "house/mythos/event", "holder": None}
    ]
    game.play("action:recall")

    assert text(game, "house/mythos/event") == (
        "Take 1 stress. Store this card on the table once it has resolved."
    )
    assert (game.ada.stress, game.bo.stress, game.mythos_discards) == (1, 1, ())


def test_a_card_that_one_investigator_stored_is_theirs_alone_to_play():
    game = position(
        abilities="use: [{store: top of discovery deck}, {store: top of discovery deck}]",
        episode="{actions: {name: Recall, do: {play_stored: discovery card}}}",
        draws="desk kennel casket",
    ).play(USE, "action:recall")

    assert game.moves == ["play-stored:house/discovery/desk", "play-stored:house/discovery/kennel"]
    game.play("play-stored:house/discovery/kennel")
    assert game.held("ada") == ["charm", "dog"]
    game.state.position.discovery_deck = []
    assert "action:recall" not in game.play("end-actions").moves


def test_the_bot_buries_a_summoning_symbol_and_keeps_a_quiet_card():
    look = "use: {look_at: mythos deck, cards: 2, may_bury: 2}"
    game = position(abilities=look, draws="silence omen").play(USE)

    assert choice(game) == "bury:2"
    assert choice(game.play("bury:2")) == "put-back"


def test_the_bot_pays_to_bury_the_symbol_that_it_has_seen_and_no_other_card():
    def answer(card):
        bury = "use: [{look_at: mythos deck}, {pay: {stress: 1}, then: {bury: top of mythos deck}}]"
        return choice(position(abilities=bury, draws=card).play(USE, "put-back"))

    assert (answer("omen"), answer("silence")) == ("pay", "decline")


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("use: {store: this card}", "Only a Mythos or Discovery card can"),
        ("use: {bury: drawn mythos card}", "only under `when: you draw a mythos card`"),
        ("use: {look_at: mythos deck, bury: 2}", "More cards would be buried than are looked at"),
        ("use: {look_at: mythos deck, reorder: yes}", "needs at least 2 cards"),
        ("use: {look_at: mythos deck, cards: 2, bury: 1, may_bury: 1}", "not both"),
        ("use: {look_at: item deck}", "mythos deck"),
        ("use: {store: top of discovery discards}", "top of discovery deck"),
    ],
)
def test_a_word_that_cannot_work_is_refused(ability, reason):
    with pytest.raises(BrokenPack, match=reason):
        pack_with(abilities=ability)
