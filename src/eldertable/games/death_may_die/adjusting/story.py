"""The Summoning track, the stage, the ritual, the counters and the decks."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from eldertable.games.death_may_die.adjusting import decks
from eldertable.games.death_may_die.adjusting.steps import RaiseStage
from eldertable.games.death_may_die.rules import elder_one
from eldertable.games.death_may_die.rules.endings import lose
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number, switch


def subjects(position: DeathMayDiePosition) -> Iterator[Subject]:
    yield Subject("Story", position.pairing.elder_one.name, [*_elder_one(position)])
    yield Subject("Story", position.pairing.episode.name, [*_episode(position)])
    yield from decks.subjects(position)


def _elder_one(position: DeathMayDiePosition) -> Iterator[Control]:
    last = position.pack.numbers.track_spaces

    def set_track(space: int) -> None:
        position.track = space
        if space == last:
            lose(position, "track")

    spaces, notes = range(1, last + 1), {last: "the game is lost"}
    yield number("track", "Summoning track", position.track, spaces, set_track, notes)
    advance = partial(position.then, elder_one.Advance())
    yield deeds("advance", "Elder One", {"now": ("Advance, with its effects", advance)})
    if position.summoned == (position.elder_one in position.enemies):  # Or it is just appearing.
        # Before it is summoned, nobody can have fallen.
        first = 2 if any(board.fate for board in position.investigators) else 1
        stages = range(first, len(position.pairing.elder_one.stages) + 1)
        yield number("stage", "Stage", position.stage, stages, partial(_set_stage, position))


def _set_stage(position: DeathMayDiePosition, stage: int) -> None:
    if stage > position.stage:
        position.then(RaiseStage(stage))
        return
    position.stage, foe = stage, position.elder_one
    position.abilities_changed()
    if position.summoned:
        position.enemies[foe] = replace(position.enemies[foe], wounds=0)
    else:
        del position.enemies[foe]


def _episode(position: DeathMayDiePosition) -> Iterator[Control]:
    def disrupt(disrupted: bool) -> None:
        position.disrupted = disrupted
        if disrupted:
            position.emit(events.RitualDisrupted())

    def set_counter(id: str, value: str) -> None:
        position.counters[id] = int(value)
        position.emit(events.CounterChanged(RULE, position.pairing.counters[id].key, int(value)))

    yield switch("disrupted", "Ritual disrupted", position.disrupted, disrupt)
    for id, counter in position.pairing.counters.items():
        labels = counter.phases or map(str, range(counter.max + 1))
        values, now = {str(at): label for at, label in enumerate(labels)}, position.counters[id]
        yield Control(f"counter:{id}", counter.name, values, partial(set_counter, id), str(now))
    if position.used:
        yield deeds("refresh", "Spent abilities", {"now": ("Refresh all", position.used.clear)})
