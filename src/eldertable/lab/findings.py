"""Counts the games' own findings, and puts them into tables and a few plain sentences."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count
from eldertable.lab.figures import Proportion, ReportTable
from eldertable.lab.intervals import Share
from eldertable.packs.tools.findings import Finding, Topic

MOST_CAUSES = 10
MOST_NAMED = 3
USUALLY = 0.8
"""A goal that is reached in this share of games has no step worth blaming."""
CLEAR_DROP = 0.15


class FindingTally(Struct):
    leads: bool
    listed: int = 0
    hits: int = 0
    times: int = 0
    when: dict[int, int] = {}
    """Games, by the turn or round in which it first happened."""

    def add(self, finding: Finding) -> None:
        self.listed += 1
        self.hits += finding.times > 0
        self.times += finding.times
        if finding.when is not None:
            self.when[finding.when] = self.when.get(finding.when, 0) + 1

    def quantile(self, share: float) -> int:
        turns = sorted(self.when)
        so_far, wanted = accumulate(self.when[turn] for turn in turns), share * self.hits
        return next(turn for turn, games in zip(turns, so_far, strict=True) if games >= wanted)

    def typically(self, unit: str) -> str:
        median = self.quantile(0.5)
        return f"typically in {unit} {median}" if median else "typically at set-up"

    def detail(self, games: int, unit: str) -> str:
        if not self.when:
            return f"{self.times / games:.1f} a game" if self.times > self.hits else ""
        early, late = self.quantile(0.25), self.quantile(0.75)
        spread = f" (half from {early} to {late})" if early < late else ""
        return self.typically(unit) + spread


class TopicTally(Struct):
    topic: Topic
    """Without findings."""
    games: int = 0
    findings: dict[str, FindingTally] = {}
    goal: str = ""
    """The label of a funnel's last step."""

    @classmethod
    def of(cls, topic: Topic) -> "TopicTally":
        return cls(replace(topic, findings=()))

    def add(self, topic: Topic) -> None:
        self.games += 1
        for finding in topic.findings:
            self.findings.setdefault(finding.label, FindingTally(finding.leads)).add(finding)
        if topic.kind == "funnel":
            self.goal = topic.findings[-1].label

    def as_data(self) -> dict[str, dict[str, object]]:
        return {
            label: {
                "games": one.hits,
                "of": self._trials(one),
                "times": one.times,
                "when": one.when,
            }
            for label, one in self.findings.items()
        }

    def table(self, unit: str) -> ReportTable:
        rows, note = self._figures(unit), self.topic.note
        if self.topic.kind == "causes" and len(rows) > MOST_CAUSES:
            note += f" These are the {MOST_CAUSES} commonest of {len(rows)}."
            rows = rows[:MOST_CAUSES]
        return ReportTable(self.topic.heading, rows, note.strip())

    def sentences(self, unit: str) -> Iterator[str]:
        topic, rows = self.topic, self._figures(unit)
        for row in rows:
            if (one := self.findings[row.label]).leads:
                when = f", {one.typically(unit)}" if one.when else ""
                yield f"{row.label} in {row.words(topic.among)}{when}."
        if topic.lead and rows and topic.kind == "causes":
            yield f"{topic.lead}: {rows[0].label}, in {rows[0].words(topic.among)}."
        if topic.kind == "funnel":
            yield from self._bottleneck(rows)
        if topic.kind == "omissions" and rows:
            skipped = sum(one.times for one in self.findings.values())
            total = f"That happened {count(skipped, 'time')} in {count(self.games, 'game')}."
            yield f"{topic.lead} {_some_of(rows, 'and')}. {total}"

    def _trials(self, finding: FindingTally) -> int:
        return self.games if self.topic.kind == "causes" else finding.listed

    def _figures(self, unit: str) -> list[Proportion]:
        rows = [
            Proportion.of(
                label, Share(one.hits, self._trials(one)), one.detail(self._trials(one), unit)
            )
            for label, one in self.findings.items()
        ]
        if self.topic.kind in ("causes", "omissions"):
            rows.sort(key=lambda row: -self.findings[row.label].times)
        elif self.topic.kind == "funnel":
            rows.sort(key=lambda row: (row.label == self.goal, -row.rate))
        return rows

    def _bottleneck(self, rows: list[Proportion]) -> Iterator[str]:
        goal, lead = rows[-1], self.topic.lead
        if goal.rate >= USUALLY:
            return
        # A step that is rarer than the goal is not on the only way there.
        needed = [row for row in rows if row.rate >= goal.rate]
        if never := [row for row in needed[:-1] if not row.hits]:
            yield f"{lead}, the bots never managed {_some_of(never, 'or')}."
        rates = [1.0, *(row.rate for row in needed)]
        before, hardest = max(zip(rates, needed, strict=False), key=lambda p: p[0] - p[1].rate)
        if before - hardest.rate < CLEAR_DROP:
            yield f"{lead}, no one step stands out as the hardest."
        elif hardest not in never:
            yield (
                f"{lead}, the hardest step is “{hardest.label}”. It was managed in "
                f"{hardest.words()}, down from {before:.0%}."
            )


def _some_of(rows: list[Proportion], joiner: str) -> str:
    named = [f"“{row.label}”" for row in rows[:MOST_NAMED]]
    if len(rows) > MOST_NAMED:
        named.append(f"{len(rows) - MOST_NAMED} more")
    return listing(named, joiner)
