"""In a pack full of deck words, what one seat has looked at shows to no other."""

from functools import cache

import pytest
from msgspec.structs import replace

import eldertable
from eldertable import games
from eldertable.games.cultistorm.rules import terror
from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.chance import Seeded
from eldertable.kernel.undo import reveals_information
from eldertable.packs.decks import order
from eldertable.packs.decks.verbs import SHOW, DeckQuestion
from eldertable.packs.decks.view import deck_of
from eldertable.tables.model.state import known_to
from eldertable.tables.views.labels import Labels
from tests.conformance.invariants import invariants_of
from tests.conformance.test_secrets import all_that_is_shown
from tests.games.cultistorm import stories as cultistorm
from tests.games.death_may_die import stories as death_may_die
from tests.support.decks import places_fit
from tests.support.learning import shows_something_new
from tests.support.previews import check_preview
from tests.support.words import check_sentence

_FROM_DECKS = (":draw", ":discard", ":return", ":take", ":find", ":cultist")
PACKS = {
    "death-may-die": lambda: death_may_die.pack_with(
        episode="""
        mythos: [{name: Chill, copies: 3, effect: [{stress: 1}, {store: this card}]}]
        abilities:
          - use: {look_at: mythos deck, cards: 3, may_bury: 1, reorder: yes}
          - use: {look_at: discovery deck, cards: 2, bury: 1}
          - use: {keep_one_of: 2, from: mythos deck, rest: top}
          - use: {bury: top of mythos deck}
          - use: {play_stored: mythos card}
        """
    ),
    "cultistorm": lambda: cultistorm.pack_with(
        pack="""
        modes:
          name: Seers
          abilities:
            - use: {look_at: item deck, cards: 2, may_bury: 1}
            - use: {look_at: cultist deck, cards: 3, reorder: yes}
            - use: [{look_at: your deck, cards: 2}, {draw: 1}]
            - use: [{look_at_terror: 2}, {terror: 2}]
            - use: [{store: top of item deck}, {keep_one_of: 2, from: item deck}]
            - {when: end of round, do: {spawn: 1, at: here}}
        """
    ),
}


@pytest.fixture(params=PACKS)
def title(request):
    return request.param


@cache
def moments(title):
    """Each state in which something is secret, with its move. Players use all that they can."""
    state, rng = games.load(title, 3, {}, PACKS[title]()).new(1), Seeded(1)
    bot, found = eldertable.bot("standard", seed=1), []
    while not state.result and len(found) < 48:
        seat = rng.pick(state.waiting)
        moves, asked = state.moves(seat), state.position.prompt_for(seat).question
        uses = [move for move in moves if move.startswith("use:")]
        quiet = [move for move in moves if move != SHOW]
        eager = quiet if isinstance(asked, DeckQuestion) and rng.below(2) else uses
        move = rng.pick(eager) if eager else bot.choose(state.seen_by(seat))
        if state.position.has_secrets:
            found.append((state.copy(), seat, move))
        for event in state.play(seat, move):
            check_sentence(state.game.wording().event(event))
        invariants_of(state.game.rules).conserved(state)
    assert len(found) == 48
    return found


def disguised(state, seat):
    """The same game to this seat, with another card in each place that it has not seen."""
    position = state.position.copy()
    position.chance = Seeded.of("disguise")
    for at, one in enumerate(position.placed):
        if one.is_hidden_from(seat):
            number = int(one.pile.partition(":")[2] or 0)
            if deck := deck_of(position.pack.language.decks, one.pile):
                others = order.unplaced(position, one.pile, deck.read(position, number))
            else:
                others = terror._could_be(position, number - 1)
            other = next((card for card in others if card != one.card), one.card)
            before, after = position.placed[:at], position.placed[at + 1 :]
            position.placed = (*before, replace(one, card=other), *after)
    return eldertable.State(state.game, position)


def all_that_is_known(state, seat):
    known = [all_that_is_shown(state, seat), known_to(state, seat).dumps()]
    if seat is not None:
        known.append(state.game.rules.encoding(state.game).numbers(state.seen_by(seat)))
    if seat in state.waiting:
        prompt = state.position.prompt_for(seat)
        known.append(Labels(state, state.game.wording()).prompt("1", prompt, optional=False))
        known.append(eldertable.bot("standard", seed=0).choose(state.seen_by(seat)))
    return known


def test_views_labels_previews_samples_and_bots_hold_no_card_that_the_seat_has_not_seen(title):
    differed = 0
    for state, mover, _ in moments(title)[::4]:
        for seat in (mover, (mover + 1) % 3, None):
            twin = disguised(state, seat)
            differed += twin.position.placed != state.position.placed
            assert all_that_is_known(twin, seat) == all_that_is_known(state, seat)
    assert differed > 12


def test_what_a_move_shows_to_everyone_holds_no_card_that_stays_secret(title):
    for state, seat, move in moments(title):
        after, twin = state.copy(), disguised(state, None)
        twin.position.chance = after.position.chance.copy()
        events = after.play(seat, move)
        if not reveals_information(state, after):
            assert twin.play(seat, move) == events
            assert not shows_something_new(state, seat, move, to=range(3), samples=1)


def test_previews_come_true_and_saves_and_actions_are_whole(title):
    encoding = None
    for state, seat, move in moments(title)[::2]:
        encoding = encoding or state.game.rules.encoding(state.game)
        loaded = games.loads(state.dumps(), state.game.pack)
        actions = [encoding.actions[number] for number in encoding.legal(state.seen_by(seat))]

        check_preview(state, seat, move, pause_for=(seat,))
        assert (loaded.view(seat), loaded.moves(seat)) == (state.view(seat), state.moves(seat))
        if isinstance(state.position.prompt_for(seat).question, DeckQuestion):
            assert tuple(actions) == state.moves(seat)


def test_a_hint_is_worked_out_around_cards_that_others_have_seen_and_never_shows_any(title):
    asked = {type(s.position.prompt_for(seat).question): (s, seat) for s, seat, _ in moments(title)}
    for state, seat in asked.values():
        move, reason = state.game.rules.advice.hint(state.seen_by(seat), Seeded(0), ["A", "B", "C"])

        assert move.split()[0] in {*state.moves(seat)} - {SHOW}
        check_sentence(reason)


def test_the_starter_box_has_no_cell_and_no_action_for_deck_words(title):
    game = eldertable.load(title)
    encoding = game.rules.encoding(game)

    assert {"arrange", "keep-one", "pick-terror"}.isdisjoint(encoding.layout["question"][0])
    assert "known" not in encoding.layout
    assert "put-back" not in encoding.actions


def test_taking_a_card_from_a_deck_by_hand_leaves_no_place_that_is_untrue(title):
    tried, rng = 0, Seeded(2)
    for state, seat, _ in moments(title)[::4]:
        for subject in state.game.rules.adjusting.subjects(state.position):
            for control in subject.controls:
                if control.id.endswith(_FROM_DECKS) and control.choices and not rng.below(3):
                    choice = rng.pick([*control.choices])
                    after, _ = adjustments.adjust(state, seat, control.id, choice, ())
                    places_fit(after.position)
                    tried += 1
    assert tried > 10
