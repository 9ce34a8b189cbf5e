"""`eldertable simulate`."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from eldertable.cli import simulation_run
from eldertable.cli.printing import printable

if TYPE_CHECKING:
    from eldertable.lab.report import Report
    from eldertable.lab.simulation import Plan, Row


@simulation_run.takes_run
def simulate(
    run: simulation_run.Run,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write a page of charts.")] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each game.")] = None,
    only: Annotated[
        int | None, Option(min=0, metavar="NUMBER", help="Play just this game of the run.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="FILE", help="Save that game, to watch in the browser.")
    ] = None,
) -> None:
    """Let bots play many games, and count the wins and endings."""
    from eldertable.lab import spreadsheet, summary
    from eldertable.lab.report import report_on
    from eldertable.lab.tally import Tally

    numbers = range(run.games) if only is None else range(only, only + 1)
    if record and len(numbers) > 1:
        raise ValueError("A record is of one game. Name its number with --only.")
    _check_writable([path for path in (report, csv, record) if path])
    plan = replace(run.plan(), with_causes=report is not None, with_findings=True)
    if record:
        _save(plan, numbers[0], record)

    tally = Tally()
    with ExitStack() as files:
        sheet = None
        if csv:
            file = files.enter_context(spreadsheet.open_csv(csv))
            sheet = spreadsheet.ResultsWriter(file, plan, summary.largest(plan).players)

        def take(row: "Row") -> None:
            tally.add(row)
            if sheet:
                sheet.add(row)

        stop = run.play((plan,), numbers, take)
    if tally.games:
        found = report_on(plan, tally, stop.reason if stop else None)
        if run.as_json:
            print(json.dumps(summary.as_data(plan, tally) | {"stopped": found.stopped}))
        else:
            print(printable("\n".join(_lines(found))))
        if report:
            from eldertable.lab.report_page import page

            report.write_text(page(found), encoding="utf-8")
    simulation_run.finish(stop)


def _lines(report: "Report") -> Iterator[str]:
    yield from filter(None, (report.title, report.subject, *report.sentences))
    if report.lead:
        yield from ("", *report.lead)
    yield from simulation_run.table_lines(report.tables)
    for table in report.findings:
        yield from simulation_run.table_lines([table])


def _check_writable(paths: list[Path]) -> None:
    """Before the run, so that an hour's games are not lost to a typing error."""
    if len({path.resolve() for path in paths}) < len(paths):
        raise ValueError("--report, --csv and --record each need a file of their own.")
    for path in paths:
        try:
            new = not path.exists()
            path.open("ab").close()
        except OSError as error:
            raise ValueError(f"{path} cannot be written: {error.strerror}.") from None
        if new:
            path.unlink()


def _save(plan: "Plan", number: int, path: Path) -> None:
    from eldertable.tables.records.recorder import Recorder

    recorder, crash = None, None
    try:
        state, moves = plan.begin(number)
        names = [f"Seat {seat} ({bot})" for seat, bot in enumerate(plan.seating(number))]
        recorder = Recorder(state, names)
        for played in moves:
            recorder.add(*played)
    except Exception as error:
        crash = plan.crash(number, error).reason
    if recorder is None:
        raise ValueError(f"{crash} That was before the first move, so there is nothing to watch.")
    path.write_bytes(recorder.record(crash))
    print(printable(f"To watch {path}, drop it on a server's /replay page."), file=sys.stderr)
    if crash:
        raise ValueError(crash)
