"""What `simulate` and `compare` share: their arguments, their workers, progress and Ctrl-C."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import Signature, signature
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer
from typer import Option

from eldertable.cli.game_arguments import GameId, Pack, Seed, Settings, setup_from
from eldertable.cli.printing import printable
from eldertable.games import check_level
from eldertable.kernel.chance import whole_seed
from eldertable.kernel.errors import quoted
from eldertable.kernel.plugins.wording import count

if TYPE_CHECKING:
    from eldertable.lab.figures import ReportTable
    from eldertable.lab.simulation import Plan

INTERRUPTED = 130
LINE_UP = "NAME[,NAME...]"


class Stop(NamedTuple):
    """Why a run ended early."""

    reason: str
    status: int


@dataclass(frozen=True)
class Run:
    """The arguments of both commands."""

    game_id: GameId
    players: Annotated[
        str | None,
        Option(metavar="N", help="How many seats, or a range such as 2-5. By default, the usual."),
    ] = None
    bots: Annotated[
        str,
        Option(
            metavar=LINE_UP,
            help="By seat: a level, or your own package.module:Class. A short list is repeated.",
        ),
    ] = "standard"
    games: Annotated[int, Option(metavar="K", help="How many games to play.")] = 1000
    seed: Seed = None
    settings: Settings = None
    pack: Pack = None
    workers: Annotated[
        int | None, Option(metavar="N", help="Processes to use. By default, one for each core.")
    ] = None
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False

    def __post_init__(self) -> None:
        for flag, number in (("--games", self.games), ("--workers", self.workers)):
            if number is not None and number < 1:
                raise ValueError(f"{flag} must be at least 1, not {number}.")
        if self.workers and self.cluster:
            raise ValueError(
                "A cluster has its own workers. Give --workers or --cluster, not both."
            )

    def plan(self) -> "Plan":
        from eldertable.lab.own_bots import OwnBot
        from eldertable.lab.simulation import Plan, Setup

        # Read once, so that the pack travels with the job and an edit cannot change a run.
        content = Setup(self.game_id, pack=self.pack).load().pack if self.pack else None
        setups = [
            setup_from(self.game_id, size, self.settings, content.json if content else None)
            for size in _player_counts(self.players)
        ]
        names, seats = [name.strip() for name in self.bots.split(",")], setups[-1].players or 0
        if len(names) > seats:
            raise ValueError(f"--bots names {len(names)} bots, but there are {seats} seats.")
        seated = [OwnBot.from_name(n) if ":" in n or "." in n else check_level(n) for n in names]
        return Plan(tuple(setups), tuple(seated), whole_seed(self.seed))

    def play(
        self, plans: tuple["Plan", ...], numbers: range, take: Callable[..., None]
    ) -> Stop | None:
        """Hand each game's rows to `take`, in order. What it took holds, however the run ends."""
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        from eldertable.lab.cluster import on_cluster
        from eldertable.lab.workers import batches, cores, on_this_machine

        errors = Console(stderr=True)
        # Drawn by hand, because forking workers beside a drawing thread can deadlock them.
        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=errors,
            auto_refresh=False,
            transient=True,
            disable=not errors.is_terminal,
        )
        task, done = bar.add_task("Playing", total=len(numbers)), 0
        processes = min(self.workers or cores(), cores(), len(numbers))
        address = self.cluster
        workers = on_cluster(plans, address) if address else on_this_machine(plans, processes)
        try:
            with bar, workers as crew:
                for batch in batches(crew, numbers):
                    with _deferring_ctrl_c():
                        for rows in batch.games:
                            take(*rows)
                            done += 1
                    bar.update(task, completed=done, refresh=True)
                    if batch.crash:
                        again = f"--seed {plans[0].seed} --only {batch.crash.number} --record FILE"
                        return Stop(f"{batch.crash.reason} To watch it, simulate with {again}.", 1)
        except KeyboardInterrupt:
            return Stop(f"Stopped after {done} of {count(len(numbers), 'game')}.", INTERRUPTED)
        except OSError as error:
            return Stop(str(error), 1)
        return None


def takes_run(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a command's flags from its signature, so this spreads a `Run` out in it."""
    shared, (_, *own) = signature(Run).parameters, signature(command).parameters.values()

    def spread(**given: Any) -> None:
        command(Run(**{name: given.pop(name) for name in shared}), **given)

    spread.__signature__ = Signature([*shared.values(), *own])  # type: ignore[attr-defined]
    spread.__name__, spread.__doc__ = command.__name__, command.__doc__
    return spread


def _player_counts(text: str | None) -> Sequence[int | None]:
    if text is None:
        return [None]
    fewest, dash, most = text.partition("-")
    try:
        if counts := range(int(fewest), int(most if dash else fewest) + 1):
            return counts
    except ValueError:
        pass
    wanted = f"It is a number, or a range such as 2-5, not {quoted(text)}."
    raise ValueError(f"Invalid value for '--players'. {wanted}")


def finish(stop: Stop | None) -> None:
    if stop:
        print(printable(stop.reason), file=sys.stderr)
        raise typer.Exit(stop.status)


@contextmanager
def _deferring_ctrl_c() -> Iterator[None]:
    """Ctrl-C waits, so that no game is half counted."""
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt


def table_lines(tables: Sequence["ReportTable"]) -> Iterator[str]:
    names = [name for table in tables for name in (table.heading, *(r.label for r in table.rows))]
    width = max(map(len, names)) + 1
    for table in tables:
        yield f"\n{table.heading:<{width}}{'Games':>8}{'of':>8}{'Share':>8}   95% interval"
        for row in table.rows:
            figures = f"{row.hits:>8}{row.trials:>8}{row.rate:>8.1%}"
            interval = f"{row.low:.1%} to {row.high:.1%}"
            yield f"{row.label:<{width}}{figures}   {interval:<18}{row.detail}".rstrip()
