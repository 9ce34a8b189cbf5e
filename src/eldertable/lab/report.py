"""All that a simulation found. The terminal, the HTML file and the editor show this one report."""

from collections.abc import Iterator

from msgspec import Struct

from eldertable.kernel.game import Game
from eldertable.kernel.position import Result
from eldertable.lab import summary
from eldertable.lab.figures import Proportion, ReportTable
from eldertable.lab.findings import TopicTally
from eldertable.lab.intervals import Estimate
from eldertable.lab.simulation import Plan
from eldertable.lab.tally import Tally
from eldertable.packs.building import CardPack

MOST_BARS = 30
FEW_GAMES = 30


class CardUse(Struct):
    key: str
    games: Proportion
    """Those in which it acted, under its name."""
    association: Estimate | None


class LengthBin(Struct):
    """The games of some lengths, by ending."""

    label: str
    endings: list[int]


class Report(Struct, kw_only=True):
    title: str
    subject: str
    """The pack, and what was chosen from it."""
    games: int
    stopped: str | None
    lead: list[str]
    """How a co-op went, and why, in plain words."""
    sentences: list[str]
    tables: list[ReportTable]
    """The wins first, then the endings, then the wins by set-up."""
    findings: list[ReportTable]
    meanings: dict[str, str]
    """What each of a co-op's endings is."""
    unit: str
    endings: list[str]
    length_bins: list[LengthBin]
    cards: list[CardUse]


def report_on(plan: Plan, tally: Tally, stopped: str | None = None) -> Report:
    """The tally needs at least one game."""
    game, topics = summary.largest(plan), _in_order(tally)
    findings = [topic.table(tally.unit) for topic in topics]
    return Report(
        title=summary.title(plan),
        subject=summary.subject(plan),
        games=tally.games,
        stopped=stopped,
        lead=list(_lead(game, tally, topics)) if game.rules.cooperative else [],
        sentences=list(summary.sentences(plan, tally)),
        tables=[ReportTable.of(*table) for table in summary.tables(plan, tally).items()],
        findings=[table for table in findings if table.rows],
        meanings=_meanings(game),
        unit=tally.unit,
        endings=list(game.rules.endings),
        length_bins=_length_bins(game, tally),
        cards=_cards(game, tally) if plan.with_causes else [],
    )


def _in_order(tally: Tally) -> list[TopicTally]:
    kinds = ["omissions", "checklist", "funnel", "causes"]
    return sorted(tally.topics.values(), key=lambda one: kinds.index(one.topic.kind))


def _lead(game: Game, tally: Tally, topics: list[TopicTally]) -> Iterator[str]:
    yield f"The bots won {Proportion.of('', tally.seats[0]).words()}."
    # A co-op's first ending is its win.
    losses = tally.endings(game.rules.endings[1:])
    ending = max(losses, key=lambda ending: losses[ending].hits)
    if losses[ending].hits:
        share = Proportion.of(ending, losses[ending]).words()
        yield f"The commonest loss ended {share}: “{_meanings(game)[ending]}”"
    for topic in topics:
        yield from topic.sentences(tally.unit)
    if tally.games < FEW_GAMES:
        yield "So few games give only a rough idea."


def _meanings(game: Game) -> dict[str, str]:
    """A co-op's endings name nobody, so each has one sentence."""
    endings = game.rules.endings if game.rules.cooperative else ()
    return {ending: game.wording().ending(Result((), ending)) for ending in endings}


def _cards(game: Game, tally: Tally) -> list[CardUse]:
    if not isinstance(game.pack, CardPack):
        return []
    uses = []
    for key, card in game.pack.cards.items():
        games, association = tally.cards.of(key)
        uses.append(CardUse(key, Proportion.of(card.name, games), association))
    return sorted(uses, key=lambda use: (-use.games.hits, use.key))


def _length_bins(game: Game, tally: Tally) -> list[LengthBin]:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    step = (longest - shortest) // MOST_BARS + 1
    bins = []
    for start in range(shortest, longest + 1, step):
        within = [by for length, by in tally.lengths.items() if start <= length < start + step]
        label = f"{start}\N{EN DASH}{start + step - 1}" if step > 1 else str(start)
        bins.append(
            LengthBin(label, [sum(by.get(one, 0) for by in within) for one in game.rules.endings])
        )
    return bins
