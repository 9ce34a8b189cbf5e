"""Counts the empty questions that a table asks, and how often Cultistorm asks for Ready.

    python benchmarks/questions.py --games 10

Standard bots play every seat. Each game is played twice: as the engine asks, and as a table does.
A brute force of the tests says which questions are empty.
"""

import sys
import time
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from pathlib import Path

from eldertable import games
from eldertable.bots import Bot
from eldertable.tables.model import shortcuts

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.empty_questions import is_empty

PERSON = 0
HABITS = {
    "Acts, and is ready after the bots": lambda move, acted, pressed: move != "pass",
    "Drafts, then commits with Ready": lambda move, acted, pressed: acted and not pressed,
    "Is ready before any bot moves": lambda move, acted, pressed: not pressed,
    "Never waits": lambda move, acted, pressed: True,
}
"""Whether the person makes a move at once, from what they have done in this Investigator Phase.
If not, they wait until the bots stand still."""


def new_game(game, seed):
    counts = games.find(game).players
    return games.load(game, counts[seed % min(3, len(counts))], {}).new(seed), Bot("standard", seed)


def play(state, seat, move, at_table):
    """Returns the CPU seconds that the table's shortcuts took."""
    before = state.copy()
    state.play_pausing(seat, move, (PERSON,))
    began = time.process_time()
    if at_table:
        shortcuts.answer_empty_questions(state, (PERSON,))
        shortcuts.keep_ready(before, state, {PERSON} - {seat})
    return time.process_time() - began


def count_questions(game, seeds, at_table):
    counts, seconds, length = Counter(), [], 0
    for seed in seeds:
        state, bot = new_game(game, seed)
        while state.result is None:
            seat = state.waiting[0]
            counts["empty"] += (empty := is_empty(state, seat))
            counts["loosely"] += empty or is_empty(state, seat, tentacles_wanted=False)
            seconds.append(play(state, seat, bot.choose(state.seen_by(seat)), at_table))
        length += (outline := state.position.outline()).length
    each = [f"{number / length:.2f}" for number in (len(seconds), *counts.values())]
    cost = [1000 * sum(seconds) / len(seconds), 1000 * sorted(seconds)[int(0.99 * len(seconds))]]
    spent = "{:.2f}, {:.1f}".format(*cost) if at_table else ""
    return [f"a {outline.unit}", *each, spent]


def next_move(state, bot, at_once):
    """A question within an action comes first, and bots say that they are ready last."""
    asked = {seat: state.position.prompt_for(seat).question for seat in state.waiting}
    moves = {seat: bot.choose(state.seen_by(seat)) for seat in asked}

    def place(seat):
        waits = not at_once(moves[seat]) if seat == PERSON else moves[seat] == "pass"
        return asked[seat].standing, waits, seat

    seat = min(asked, key=place)
    return seat, moves[seat]


def count_presses(seeds, at_table, habit):
    """Declining to fight or to seal counts as a press too."""
    presses, acts, rounds = Counter(), Counter(), 0
    for seed in seeds:
        state, bot = new_game("cultistorm", seed)
        while state.result is None:
            now = seed, state.position.round, state.position.phase
            at_once = partial(habit, acted=acts[now], pressed=presses[now])
            seat, move = next_move(state, bot, at_once)
            if seat == PERSON:
                acts[now] += state.position.prompt_for(seat).question.standing
                presses[now] += move in ("pass", "stand-down")
            play(state, seat, move, at_table)
        rounds += state.position.round
    return f"{presses.total() / rounds:.2f}"


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--only", choices=[*games.catalogue(), "ready"])
    arguments = parser.parse_args()
    seeds, askers = range(arguments.games), {"The engine": False, "A table": True}
    if chosen := [game for game in games.catalogue() if arguments.only in (None, game)]:
        loosely, cost = "Empty if nobody wants a tentacle", "ms a move: mean, 99th percentile"
        row("Game", "Asked by", "In", "Questions", "Empty", loosely, cost)
        row(*["---"] * 7)
    for game in chosen:
        for asker, at_table in askers.items():
            row(game, asker, *count_questions(game, seeds, at_table))
    if arguments.only in (None, "ready"):
        print()
        row("Ready, a round", *HABITS)
        row(*["---"] * 5)
        for asker, at_table in askers.items():
            row(asker, *(count_presses(seeds, at_table, habit) for habit in HABITS.values()))


if __name__ == "__main__":
    main()
