"""`eldertable simulate`."""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from eldertable.cli.choosing import GameId, Pack, Players, Seed, Settings, setup_from
from eldertable.cli.printing import printable
from eldertable.games import check_level
from eldertable.kernel.chance import whole_seed
from eldertable.kernel.wording import count

if TYPE_CHECKING:
    from eldertable.lab.own_bots import OwnBot
    from eldertable.lab.simulation import Plan, Tally


def simulate(
    game_id: GameId,
    players: Players = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="NAME[,NAME...]",
            help="By seat: a level, or your own package.module:Class. A short list is repeated.",
        ),
    ] = "standard",
    games: Annotated[int, typer.Option(metavar="K", help="How many games to play.")] = 1000,
    seed: Seed = None,
    settings: Settings = None,
    pack: Pack = None,
    workers: Annotated[
        int, typer.Option(metavar="N", help="Processes to use. The results stay the same.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play many games, and count the wins and endings."""
    from eldertable.lab.simulation import Plan

    for flag, number in (("--games", games), ("--workers", workers)):
        if number < 1:
            raise ValueError(f"{flag} must be at least 1, not {number}.")
    setup = setup_from(game_id, players, settings, pack)
    game = setup.load()
    plan = Plan(setup, _seated(bots, game.players), whole_seed(seed))
    tally = _run(plan, games, workers)
    summary = {
        "game": game.id,
        "players": game.players,
        "options": dict(game.options),
        "bots": [str(bot) for bot in plan.bots],
        "seed": plan.seed,
        "games": tally.games,
        "moves": tally.moves,
        "wins": [tally.wins[seat] for seat in range(game.players)],
        "endings": {ending: tally.endings[ending] for ending in game.rules.endings},
    }
    if as_json:
        print(json.dumps(summary))
    else:
        print(printable("\n".join(_lines(game.rules.title, summary))))


def _seated(names: str, players: int) -> tuple["str | OwnBot", ...]:
    from eldertable.lab.own_bots import OwnBot

    listed = [name.strip() for name in names.split(",")]
    if len(listed) > players:
        raise ValueError(f"--bots names {len(listed)} bots, but there are {players} seats.")
    bots = [OwnBot.named(n) if ":" in n or "." in n else check_level(n) for n in listed]
    return tuple(islice(cycle(bots), players))


def _run(plan: "Plan", games: int, workers: int) -> "Tally":
    from rich.console import Console
    from rich.progress import Progress

    from eldertable.lab import simulation

    errors = Console(stderr=True)
    # Drawn by hand, because forking workers beside a drawing thread can deadlock them.
    bar = Progress(
        console=errors, auto_refresh=False, transient=True, disable=not errors.is_terminal
    )
    task = bar.add_task("Playing", total=games)
    with bar:
        return simulation.simulate(
            plan, games, workers, lambda done: bar.update(task, completed=done, refresh=True)
        )


def _lines(title: str, summary: dict[str, Any]) -> Iterator[str]:
    from eldertable.lab.intervals import interval

    games = summary["games"]
    options = "".join(f", {name}={value}" for name, value in summary["options"].items())
    yield f"{title}, {summary['players']} players{options}"
    length = summary["moves"] / games
    yield f"{count(games, 'game')} from seed {summary['seed']}, {length:.1f} moves on average"

    seats = (f"Seat {seat} ({level})" for seat, level in enumerate(summary["bots"]))
    wins = dict(zip(seats, summary["wins"], strict=True))
    width = max(20, *(len(name) + 1 for name in wins))
    for heading, counts in (("Wins", wins), ("Endings", summary["endings"])):
        yield f"\n{heading:<{width}}{'Games':>9}{'Share':>8}   95% interval"
        for name, hits in counts.items():
            low, high = interval(hits, games)
            yield f"{name:<{width}}{hits:>9}{hits / games:>8.1%}   {low:.1%} to {high:.1%}"
