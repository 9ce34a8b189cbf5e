"""Cultistorm's pieces. The starter box makes no secret."""

from collections import Counter

from eldertable.games.cultistorm import RULES
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.rules import investigators, setup
from eldertable.games.cultistorm.rules.actions import items
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.in_play import InPlay
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE
from eldertable.kernel.events import GameOver
from tests.conformance.invariants import Invariants
from tests.support.decks import places_fit


def conserved(state):
    position = state.position
    _enemies(position, state.game)
    _cards(position)
    _dice_and_tokens(position)
    assert position.in_play.topics == InPlay(position).topics, "A rule forgot `abilities_changed`."
    if state.result is None:
        _nobody_has_lost(position)
        if all(prompt.question.standing for prompt in position.prompts):
            _nothing_is_left_over(position)
    else:
        assert isinstance(position.history.events()[-1], GameOver)


def _enemies(position, game):
    old_ones = [old_one for location in position.locations for old_one in location.old_ones]
    cultists = [
        *position.cultist_deck,
        *position.cultist_discards,
        *(cultist for location in position.locations for cultist in location.column),
        *(meal for old_one in old_ones for meal in old_one.eaten),
    ]
    # Special Cultists and Creatures replace regular ones, so the count never changes.
    regular = [c for c in position.pack.contents.cultists if c.players <= max(3, game.players)]
    assert len(cultists) == len(set(cultists)) == len(regular)
    assert len(old_ones) == len({old_one.id for old_one in old_ones})
    for location in position.locations:
        assert not (location.sealed and (location.old_ones or location.trophies))
        assert not (location.column and any(old_one.in_front for old_one in location.old_ones))
    for seat, board in enumerate(position.investigators):
        assert len(set(board.targets)) == len(board.targets) <= 2
        assert all(target in position.location_of(seat).enemies for target in board.targets)


def _cards(position):
    def stored(pile):
        return [one.card for one in position.stored if one.pile == pile]

    places_fit(position)
    pack, boards = position.pack, position.investigators
    for seat, board in enumerate(boards):
        lent = [given.card for ally in boards for given in ally.support if given.giver == seat]
        held = [*board.deck, *board.hand, *board.discards, *lent, *stored(f"own:{seat}")]
        assert sorted(held) == sorted(pack.decks[board.id])
    carried = [item for board in boards for item in (*board.items, *board.found)] + stored("item")
    every_item = Counter(
        [*position.item_deck, *position.item_discards, *position.items_removed, *carried]
    )
    assert every_item == {key: item.copies for key, item in pack.items.items()}
    terrors = [
        *(slot.card for slot in position.circle),
        *position.terror_deck,
        *position.terror_discards,
    ]
    assert sorted(terrors) == sorted(pack.terrors)


def _dice_and_tokens(position):
    boards = position.investigators
    assert len(position.pool) + sum(len(board.dice) for board in boards) <= 8
    assert all(
        0 <= position.trophies_in_supply(s) <= position.pack.numbers.trophies for s in SYMBOLS
    )
    assert sum(location.ward > 0 for location in position.locations) <= position.pack.numbers.wards
    assert sum(board.protected > 0 for board in boards) <= 1
    assert all(board.insanity >= 0 and len(board.knowledge) <= 3 for board in boards)


def _nobody_has_lost(position):
    assert position.cultists <= position.threshold
    assert all(board.total_insanity < 5 for board in position.investigators)
    assert not all(location.sealed for location in position.locations)


def _nothing_is_left_over(position):
    """No action is half done."""
    for pending in ("at_hand", "interruptions", "terror_due", "terror_moving", "terror_card"):
        assert not getattr(position, pending), pending
    seats = [prompt.question.seat for prompt in position.prompts]
    assert len(seats) == len(set(seats))
    assert position.phase != "investigator" or len(seats) == len(position.investigators)
    assert not any(prompt.rest for prompt in position.prompts)
    assert all(
        0 <= slot.crystals < position.pack.terrors[slot.card].gems for slot in position.circle
    )
    for seat, board in enumerate(position.investigators):
        assert not board.found
        assert RE_CHOOSE not in board.dice
        assert position.phase == "combat" or items.room(position, seat) >= 0
        assert position.phase != "sealing" or not (board.support or board.targets or board.spent)


# Random teams go insane in the first round. `test_deep_games.py` meets everything else.
_FIRST_ROUND = {
    *(setup.ChooseStart, investigators.Act, events.RoundBegan, events.PhaseBegan, events.Moved),
    *(events.MarkerMoved, events.CultistAppeared, events.CultistDiceRolled, events.TerrorMoved),
    *(events.CardsDrawn, events.PoolRolled, events.DieGained, events.DieChanged, events.Said),
    *(events.Supported, events.Targeted, events.Readied, events.InsanityChanged, events.Searched),
}
_RARE = tuple({*RULES.events, *RULES.steps} - _FIRST_ROUND)


def feats(state):
    position = state.position
    slain = {
        event.enemy for event in position.history.events() if isinstance(event, events.Defeated)
    }
    done = {
        "reached the Final Act": position.final_act,
        "killed a Great Old One": slain & position.pack.old_ones.keys(),
    }
    return [feat for feat, happened in done.items() if happened]


INVARIANTS = Invariants(conserved=conserved, feats=feats, rare=_RARE, games=1, every=8)
