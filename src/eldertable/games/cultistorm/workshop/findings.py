"""Why a game was won or lost: the seals, what woke, and who went insane from what."""

from collections import Counter
from collections.abc import Iterator, Sequence

from eldertable.games.cultistorm.cards.models import LOCATIONS, CreatureSet, Sect
from eldertable.games.cultistorm.state import events as e
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.events import Event
from eldertable.packs.tools.findings import Finding, Observer, Topic, causes

LOST = "lost games"
_RULES = {
    "sealing": "sealing a Location",
    "movement": "moving",
    "dice": "taking dice",
    "support": "giving support",
    "summoning": "a Great Old One's awakening",
    "great-old-ones": "fighting a Great Old One",
    "not-fighting": "not fighting",
}


class CultistormObserver(Observer):
    position: CultistormPosition

    def topics(self, events: Sequence[Event]) -> Iterator[Topic]:
        dated = list(_with_rounds(events))
        yield self._seals(dated)
        yield from self._threats(dated)
        yield from self._insanity(events)
        yield from self._cultists(events)

    def _seals(self, dated: list[tuple[int, Event]]) -> Topic:
        def first(kind: type[Event]) -> int | None:
            return next((round for round, event in dated if isinstance(event, kind)), None)

        rounds = [round for round, event in dated if isinstance(event, e.Sealed)]
        seals = [
            Finding.at(f"Seal {n + 1} was made", rounds[n] if n < len(rounds) else None)
            for n in range(LOCATIONS)
        ]
        won = self.position.result and self.position.result.winners
        findings = (
            Finding.at("A Cultist was defeated", first(e.Defeated)),
            Finding.at("A Gate Seal was taken", first(e.SealTaken)),
            Finding.at("A Trophy was placed", first(e.TrophyPlaced)),
            *seals,
            Finding.at("The game was won", dated[-1][0] if won else None),
        )
        note = "The steps to a win, the most often managed first."
        return Topic("The seals", "funnel", findings, note, lead="On the way to five seals")

    def _threats(self, dated: list[tuple[int, Event]]) -> Iterator[Topic]:
        pack = self.position.pack
        woken: dict[str, int] = {}
        for round, event in dated:
            if isinstance(event, e.Awakened):
                woken.setdefault(pack.old_ones[event.old_one].name, round)
        acts = {pack.cards[a.source].name: n for n, a in dated if isinstance(a, e.FinalActBegan)}
        findings = (
            Finding.at("A Great Old One woke", min(woken.values(), default=None), leads=True),
            Finding.at("The Final Act began", min(acts.values(), default=None), leads=True),
        )
        yield Topic("How far the cult got", "checklist", findings)
        for heading, rounds in (("Great Old Ones woken", woken), ("Final Acts begun", acts)):
            yield Topic(heading, "causes", tuple(Finding.at(*one) for one in rounds.items()))

    def _insanity(self, events: Sequence[Event]) -> Iterator[Topic]:
        pack = self.position.pack
        suffered: Counter[str] = Counter()
        last_blow: dict[str, str] = {}
        for event in events:
            if isinstance(event, e.InsanityChanged) and event.change > 0:
                last_blow[event.who] = self._called(event.source)
                suffered[last_blow[event.who]] += event.change
        lost = next((event for event in events if isinstance(event, e.Lost)), None)
        insane = lost.culprit if lost and lost.reason == "insane" else None
        if lost:
            yield Topic(
                "What lost the game",
                "causes",
                causes([self._loss(lost, last_blow)]),
                "The last blow, in the games that were lost.",
                lead="The commonest last blow",
                among=LOST,
            )
        if insane:
            yield Topic(
                "Who went insane, and from what",
                "causes",
                causes([f"{pack.investigators[insane].name}: {last_blow.get(insane, 'set-up')}"]),
                "Of the games that were lost to Insanity.",
            )
        yield Topic("Where Insanity came from", "causes", causes(suffered), "The whole team's.")

    def _loss(self, lost: e.Lost, last_blow: dict[str, str]) -> str:
        culprit = lost.culprit or ""
        match lost.reason:
            case "insane":
                return f"Insanity from {last_blow.get(culprit, 'set-up')}"
            case "arrival":
                return f"{self.position.pack.old_ones[culprit].name} reached a Location"
            case "cultists":
                return "too many Cultists"
        return f"the Final Act, {self._called(lost.source)}"

    def _cultists(self, events: Sequence[Event]) -> Iterator[Topic]:
        """A Cultist escapes if it appeared, and was neither defeated nor banished since."""
        pack = self.position.pack
        escaped: dict[str, bool] = {}
        for event in events:
            if isinstance(event, e.CultistAppeared):
                escaped[event.cultist] = True
            elif isinstance(event, e.CultistBanished):
                escaped[event.cultist] = False
            elif isinstance(event, e.Defeated) and event.enemy in escaped:
                escaped[event.enemy] = False
        at_large = [pack.cultists[id] for id, free in escaped.items() if free]
        groups: list[Sect | CreatureSet] = [*pack.sects.values(), *pack.creature_sets.values()]
        special = {card.id: group.name for group in groups for card in group.cultists}
        sects = [special.get(c.id) or f"{(c.sect or 'no').capitalize()} sect" for c in at_large]
        note = "They appeared, and were never defeated or banished."
        yield Topic("Sects whose Cultists escaped", "causes", causes(sects), note)
        yield Topic("Cultists who escaped", "causes", causes(c.name for c in at_large), note)

    def _called(self, source: str) -> str:
        card = self.position.pack.cards.get(source)
        return card.name if card else _RULES.get(source, source.replace("-", " "))


def _with_rounds(events: Sequence[Event]) -> Iterator[tuple[int, Event]]:
    round = 0
    for event in events:
        round = event.round if isinstance(event, e.RoundBegan) else round
        yield round, event
