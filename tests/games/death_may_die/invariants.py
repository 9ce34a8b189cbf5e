"""Death May Die has many pieces to keep count of. The starter box makes no secret."""

from collections import Counter
from itertools import takewhile

from eldertable.games.death_may_die.cards.models import Status
from eldertable.games.death_may_die.rules import (
    actions,
    attack,
    converting,
    dice,
    elder_one,
    enemies,
    fight,
    turn,
    wounds,
)
from eldertable.games.death_may_die.rules.attack import Strike
from eldertable.games.death_may_die.rules.fight import Suffer
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.verbs.rolls import ReadRoll
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.packs.decks.events import CardBuried, CardStored
from eldertable.packs.language.by_hand import CarryOut
from eldertable.packs.language.events import DoneByHand, SkippedByHand
from tests.conformance.invariants import Invariants
from tests.support.decks import DECK_WORDS, places_fit


def conserved(state):
    conserved_but_for_discoveries(state)
    _discoveries(state.position)


def conserved_but_for_discoveries(state):
    story = state.position
    _figures_and_tokens(story)
    _mythos(story)
    _tracks(story)
    if state.result is None:
        _nothing_is_left_over(story)


def _figures_and_tokens(story):
    pairing = story.pairing
    supply = {id: kind.figures for id, kind in pairing.enemies.items()}
    supply |= {id: kind.count for id, kind in pairing.tokens.items()}
    for id, piece in (story.enemies | story.tokens).items():
        may_stand_in = piece.kind == "fire" and piece.space is None
        if id != story.elder_one and not may_stand_in:
            assert kind_of(id) == piece.kind
            assert 1 <= int(id.rpartition("-")[2]) <= supply[piece.kind]
        assert piece.wounds >= 0
    assert all(enemy.space in pairing.spaces for enemy in story.enemies.values())
    assert story.summoned or story.elder_one not in story.enemies
    for token in story.tokens.values():
        assert (token.space in pairing.spaces) == (token.carrier is None)
        assert token.carrier is None or story.result or not story.investigators[token.carrier].fate
    locks = [tuple(sorted((t.space, t.bars))) for t in story.tokens.values() if t.bars]
    assert list(story.locked) == sorted(locks)
    for kind, unseen in story.face_down.items():
        assert sum(token.kind == kind for token in story.tokens.values()) <= len(unseen)


def _mythos(story):
    pack, episode = story.pack, story.pairing.episode
    printed = {c.key: c.copies for c in (*episode.mythos, *story.pairing.elder_one.mythos)}
    in_hand = [card for card in story.resolving if card in pack.mythos]
    stored = [one.card for one in story.stored if one.pile == "mythos"]
    assert Counter([*story.mythos_deck, *story.mythos_discards, *in_hand, *stored]) == printed


def _discoveries(story):
    pack, episode = story.pack, story.pairing.episode
    drawn = [e.source for e in story.history.events() if isinstance(e, events.DiscoveryDrawn)]
    left = story.discovery_deck + [one.card for one in story.stored if one.pile == "discovery"]
    # A card that was drawn comes back only by burying or storing itself.
    sent = (e for e in story.history.events() if isinstance(e, CardBuried | CardStored))
    back = [e.card for e in sent if e.card == e.source and e.pile == "discovery"]
    assert Counter(drawn + left) - Counter(back) == {card.key: 1 for card in episode.discoveries}
    places_fit(story)
    claimable = {s.key: card for card in drawn for s in pack.discoveries[card].sides()}
    sides = [held.card for board in story.investigators for held in board.cards]
    claimed = [claimable[side] for side in sides if not isinstance(pack.sides[side], Status)]
    assert len(claimed) == len(set(claimed))


def _tracks(story):
    numbers = story.pack.numbers
    assert 1 <= story.track <= numbers.track_spaces
    assert 1 <= story.stage <= 4
    for id, value in story.counters.items():
        counter = story.pairing.counters[id]
        assert 0 <= value <= (len(counter.phases) - 1 if counter.phases else counter.max)
    for board in story.investigators:
        assert board.space in story.pairing.spaces
        assert 0 <= board.stress <= numbers.max_stress
        assert 0 <= board.wounds <= numbers.fatal_wounds
        assert 0 <= board.sanity <= (*numbers.thresholds, numbers.madness_at)[board.thresholds]
        assert all(1 <= level <= 4 for level in board.levels)
        assert len({held.card for held in board.cards}) == len(board.cards)
        assert all(held.wounds < (story.pack.sides[held.card].health or 1) for held in board.cards)
        assert not (board.fate and story.summoned and board.cards)


def _nothing_is_left_over(story):
    [prompt] = story.prompts
    rerolling = isinstance(prompt.question, dice.Reroll)
    before_put_back = takewhile(lambda step: not isinstance(step, dice.PutBack), prompt.rest[::-1])
    unread = any(isinstance(step, (Strike, Suffer, ReadRoll)) for step in before_put_back)
    assert (story.roll is not None) == (rerolling or unread)
    if not isinstance(prompt.question, actions.Act):
        return
    for pending in ("at_hand", "resolving", "thresholds_due", "in_threshold", "felled_by"):
        assert not getattr(story, pending), pending
    assert story.summoned == (story.elder_one in story.enemies)
    assert sum(isinstance(step, turn.PassLeft) for step in prompt.rest) == 1
    for id, enemy in story.enemies.items():
        assert enemy.wounds < enemies.health(story, id)
    for board in story.investigators:
        assert board.fate or board.wounds < story.pack.numbers.fatal_wounds
        assert board.fate or board.sanity < story.pack.numbers.madness_at


# Random teams die early and meet few of the cards. The short stories in `rules/` meet all of these.
_RARE = (
    *(events.RitualDisrupted, events.StageRevealed, events.StageDefeated, elder_one.Appear),
    *(events.CaughtFire, events.FireWentOut, fight.Burn, fight.Ambush),
    *(events.ActionsGained, events.MarksChanged, events.TokenRevealed, events.PassageLocked),
    *(events.CardFlipped, events.MythosPutBack, attack.SplitHits, attack.HitMore, wounds.Heal),
    *(CarryOut, DoneByHand, SkippedByHand, Adjusted),
    *(actions.RestForCard, converting.ConvertSymbols, events.Converted, events.Forbidden),
    *DECK_WORDS,
    wounds.Asked,  # Only its subclasses are ever asked.
)

INVARIANTS = Invariants(conserved=conserved, rare=_RARE, games=2, every=20)
