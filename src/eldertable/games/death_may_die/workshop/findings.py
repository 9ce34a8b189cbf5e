"""Why a game was won or lost: the ritual's steps, the stage reached, and what killed whom."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.games.death_may_die.state import events as e
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.workshop.ritual_steps import RitualStep, RitualSteps
from eldertable.kernel.events import Event
from eldertable.packs.language.events import AbilityUsed
from eldertable.packs.tools.findings import Finding, Observer, Topic, causes

DISRUPTED = "The ritual was disrupted"
LOST = "lost games"

Blow = tuple[e.TrackMoved, str]
"""Harm to an investigator, and the name of what did it."""


@lru_cache(maxsize=16)
def _ritual_of(pairing: Pairing) -> RitualSteps:
    return RitualSteps(pairing.episode)


class DeathMayDieObserver(Observer):
    position: DeathMayDiePosition

    def __init__(self, position: DeathMayDiePosition) -> None:
        super().__init__(position)
        self._steps: list[RitualStep] | None = None
        self._managed: dict[str, int] = {}
        """The turn of each step that a position has shown."""
        self._disrupted = False
        self.look(position)

    def look(self, position: DeathMayDiePosition) -> None:
        super().look(position)
        if self._disrupted or (position.phase == "setup" and not position.result):
            return
        if self._steps is None:
            self._steps = _ritual_of(position.pairing).steps(position)
        self._disrupted = position.disrupted
        for step in self._steps:
            if step.holds and step.label not in self._managed and step.holds(position):
                self._managed[step.label] = position.turn

    def topics(self, events: Sequence[Event]) -> Iterator[Topic]:
        dated = list(_with_turns(events))
        disrupted = _first(dated, lambda event: isinstance(event, e.RitualDisrupted))
        yield self._progress(dated, disrupted)
        yield self._ritual(dated, disrupted)
        yield self._actions(events)
        blows = list(self._blows(events))
        yield from self._eliminations(events, blows)
        yield from self._harm(blows)

    def _progress(self, dated: list[tuple[int, Event]], disrupted: int | None) -> Topic:
        position = self.position
        stages = {one.stage: turn for turn, one in dated if isinstance(one, e.StageRevealed)}
        summoned = stages.get(2)
        order = [
            type(one) for _, one in dated if isinstance(one, e.RitualDisrupted | e.StageRevealed)
        ]
        early = order[:1] == [e.StageRevealed]
        won = position.result and position.result.winners
        findings = (
            Finding.at(DISRUPTED, disrupted, leads=True),
            Finding.at("The Elder One came before it was disrupted", summoned if early else None),
            Finding.at("Stage 2 was reached: the Elder One came", summoned),
            Finding.at("Stage 3 was reached", stages.get(3)),
            Finding.at("The final stage was reached", stages.get(4), leads=True),
            Finding.at("The Elder One was slain", position.turn if won else None),
        )
        return Topic("How far games got", "checklist", findings, "A turn is one investigator's.")

    def _ritual(self, dated: list[tuple[int, Event]], disrupted: int | None) -> Topic:
        name, findings = self.position.pairing.episode.name, []
        in_time = [pair for pair in dated if disrupted is None or pair[0] <= disrupted]
        for step in self._steps or ():
            turns = [
                self._managed.get(step.label),
                _first(in_time, step.shows) if step.shows else None,
                disrupted if step.implied else None,
            ]
            when = min((turn for turn in turns if turn is not None), default=None)
            findings.append(Finding.at(step.label, when))
        return Topic(
            f"The ritual of {name}",
            "funnel",
            (*findings, Finding.at(DISRUPTED, disrupted)),
            "Each step that may lead to the goal, the most often managed first. "
            "In a goal, “you” is any one investigator.",
            lead=f"In {name}",
        )

    def _actions(self, events: Sequence[Event]) -> Topic:
        used = Counter(event.source for event in events if isinstance(event, AbilityUsed))
        actions = self.position.pairing.episode.actions
        findings = tuple(Finding(action.name, used[action.key]) for action in actions)
        return Topic("Episode actions taken", "checklist", findings)

    def _eliminations(self, events: Sequence[Event], blows: list[Blow]) -> Iterator[Topic]:
        position, names = self.position, self.position.pack.names
        last_blow = {(blow.who, blow.track): culprit for blow, culprit in blows}
        fates: dict[str, str] = {}
        for event in events:
            if isinstance(event, e.Eliminated):
                killed = event.fate == "killed"
                culprit = last_blow.get((event.who, "wounds" if killed else "sanity"), "set-up")
                fates[event.who] = f"{'killed' if killed else 'driven mad'} by {culprit}"
        if position.result and not position.result.winners:
            yield Topic(
                "What eliminated investigators",
                "causes",
                causes(fates.values()),
                "The last blow, in the games that were lost.",
                lead="The commonest end for an investigator",
                among=LOST,
            )
            yield Topic(
                "What eliminated whom",
                "causes",
                causes(f"{names[who]}: {fate}" for who, fate in fates.items()),
                "Of all the games that were lost, whoever played in them.",
                among=LOST,
            )
        team = tuple(Finding(names[one.id], int(one.id in fates)) for one in position.investigators)
        yield Topic("Who was eliminated", "checklist", team, "Of the games that each played in.")

    def _harm(self, blows: list[Blow]) -> Iterator[Topic]:
        headings = {"wounds": "Where wounds came from", "sanity": "What cost sanity"}
        for track, heading in headings.items():
            harm: Counter[str] = Counter()
            for blow, culprit in blows:
                if blow.track == track:
                    harm[culprit] += blow.change
            yield Topic(heading, "causes", causes(harm), "The whole team's, the most first.")

    def _blows(self, events: Sequence[Event]) -> Iterator[Blow]:
        # A roll's own effects may make another roll before its tentacles are counted.
        unpaid: list[e.DiceRolled] = []
        for event in events:
            if isinstance(event, e.TurnBegan):
                unpaid.clear()
            elif isinstance(event, e.DiceRolled):
                unpaid.append(event)
            elif isinstance(event, e.RollKept) and unpaid and not event.tentacles:
                unpaid.pop()
            elif isinstance(event, e.TrackMoved) and event.track != "stress" and event.change > 0:
                if event.source == "dice" and unpaid:
                    roll = unpaid.pop()
                    yield event, self._culprit(roll.source, roll.it)
                else:
                    yield event, self._culprit(event.source, event.by)

    def _culprit(self, source: str, piece: str | None) -> str:
        pack = self.position.pack
        if card := pack.cards.get(source):
            return card.name
        if FIRE in (source, piece):
            return "Fire"
        if source == "attack":
            return "their own attack roll"
        if piece:
            return pack.names.get(piece) or pack.names[kind_of(piece)]
        return source.replace("-", " ")


def _with_turns(events: Sequence[Event]) -> Iterator[tuple[int, Event]]:
    turn = 0
    for event in events:
        turn = event.turn if isinstance(event, e.TurnBegan) else turn
        yield turn, event


def _first(dated: list[tuple[int, Event]], fits: Callable[[Event], bool]) -> int | None:
    return next((turn for turn, event in dated if fits(event)), None)
