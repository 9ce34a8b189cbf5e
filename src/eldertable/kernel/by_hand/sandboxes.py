"""A game that is set up around one card, with dice that can be chosen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.chance import Loaded, Wish
from eldertable.kernel.errors import IllegalMove, quoted
from eldertable.kernel.events import Event
from eldertable.kernel.game import Game
from eldertable.kernel.plugins.adjusting import Change, DieKind, Staging
from eldertable.kernel.state import State

MOST_CHOSEN = 30
"""Faces that can wait for one kind of die."""


def begin(game: Game, card: str, chance: Loaded) -> State:
    """The game must have the options that its `table_for` gives the card."""
    state = State(game, game.rules.set_up(game, chance))
    adjusting, position = adjustments.adjusting_of(state), state.position
    position.step_limit = game.step_limit
    adjusting.arrange(position, card)
    position.run_for(_everyone(state))
    while asked := [p for p in position.prompts if isinstance(p.question, adjusting.preamble)]:
        position.answer(asked[0], asked[0].moves[0], _everyone(state))
    return _adjusted(state, staging(state, card).prepare)[0]


def staging(state: State, card: str) -> Staging:
    return adjustments.adjusting_of(state).staging(state.position, card)


def play(state: State, card: str) -> tuple[State, list[Event]]:
    after, events = _adjusted(state, staging(state, card).play)
    if not events:
        raise IllegalMove("That would change nothing now. Play on, adjust the game, or start over.")
    return after, events


def _adjusted(state: State, changes: Iterable[Change]) -> tuple[State, list[Event]]:
    events: list[Event] = []
    for control, value in changes:
        with suppress(IllegalMove):
            state, happened = adjustments.adjust(state, 0, control, value, _everyone(state))
            events += happened
    return state, events


def _everyone(state: State) -> tuple[int, ...]:
    return tuple(range(state.game.players))


def dice(state: State) -> Sequence[DieKind]:
    return adjustments.adjusting_of(state).dice(state.position)


def chosen_faces(state: State, die: DieKind) -> list[str]:
    """The labels of what it will show next, in order."""
    return [die.labels[wish.face] for wish in _loaded(state).wishes if wish.die == die.faces]


def choose_faces(state: State, id: str, labels: Sequence[str]) -> State:
    """They replace those that were waiting for that kind of die."""
    die = next((one for one in dice(state) if one.id == id), None)
    if die is None:
        raise IllegalMove(f"There is no die {quoted(id)}.")
    faces = {label: face for face, label in die.labels.items()}
    if unknown := [label for label in labels if label not in faces]:
        raise IllegalMove(f"That die has no face {quoted(unknown[0])}.")
    if len(labels) > MOST_CHOSEN:
        raise IllegalMove(f"At most {MOST_CHOSEN} faces can be chosen ahead.")
    after = State(state.game, state.position.copy())
    chance = _loaded(after)
    others = [wish for wish in chance.wishes if wish.die != die.faces]
    chance.wishes = (*others, *(Wish(die.faces, faces[label]) for label in labels))
    return after


def _loaded(state: State) -> Loaded:
    assert isinstance(state.position.chance, Loaded)
    return state.position.chance
