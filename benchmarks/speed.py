"""How fast are the engines, beside their peers? Run `python benchmarks/speed.py [ENGINE ...]`.

The peers are the `benchmarks` dependency group. Every engine plays uniformly random games through
its public interface, set-up included. They take turns on one core, in short rounds timed by the
CPU's clock, and a ratio is the median of the rounds' ratios, so a busy machine slows all alike.
"""

import argparse
import cProfile
import pstats
import sys
from collections import defaultdict
from itertools import count, cycle
from random import Random
from statistics import median
from time import process_time

from msgspec import Struct

import eldertable

OURS = {"cthulhu-dice": 3, "dont-mess": 5, "death-may-die": 3, "cultistorm": 3}
PEER_OF = {
    "cthulhu-dice": "uno",
    "dont-mess": "uno",
    "death-may-die": "catanatron",
    "cultistorm": "catanatron",
}
MOMENTS = {"early": 0.1, "middle": 0.5, "late": 0.9}
KEPT_GAMES = 10
BATCH = 50


class Engine:
    copies = True

    def play(self, seed, stop=-1):
        """Play one game, or its first `stop` decisions. Return the state and the decisions made."""
        raise NotImplementedError

    def copier(self, state):
        return state.copy


class Ours(Engine):
    def __init__(self, name):
        self.game = eldertable.load(name, OURS[name])

    def play(self, seed, stop=-1):
        state, made, random = self.game.new(seed), 0, DICE.random
        while state.result is None and made != stop:
            seat = state.waiting[0]
            moves = state.moves(seat)
            state.play(seat, moves[int(random() * len(moves))])
            made += 1
        return state, made


class Uno(Engine):
    """RLCard's raw game, without the environment that encodes observations. It has no copy."""

    copies = False

    def __init__(self):
        from rlcard.games.uno.game import UnoGame

        self.game = UnoGame()
        self.game.np_random.seed(0)

    def play(self, seed, stop=-1):
        game, made, random = self.game, 0, DICE.random
        seen, _ = game.init_game()
        while not game.is_over():
            moves = seen["legal_actions"]
            seen, _ = game.step(moves[int(random() * len(moves))])
            made += 1
        return game, made


class Catanatron(Engine):
    def __init__(self):
        from catanatron import game, models

        self.module = game
        self.players = [models.player.RandomPlayer(colour) for colour in models.player.Color]

    def play(self, seed, stop=-1):
        game, made, random = self.module.Game(self.players, seed + 1), 0, DICE.random
        state, limit = game.state, self.module.TURNS_LIMIT
        while game.winning_color() is None and state.num_turns < limit and made != stop:
            moves = state.playable_actions
            game.execute(moves[int(random() * len(moves))])
            made += 1
        return game, made


class OpenSpiel(Engine):
    """Its chance nodes are played too, but they are no decisions."""

    def __init__(self, name):
        import pyspiel

        self.game = pyspiel.load_game(name)

    def play(self, seed, stop=-1):
        state, made, random = self.game.new_initial_state(), 0, DICE.random
        while not state.is_terminal() and made != stop:
            # In both games every chance outcome is as likely as the next.
            made += not state.is_chance_node()
            moves = state.legal_actions()
            state.apply_action(moves[int(random() * len(moves))])
        return state, made

    def copier(self, state):
        return state.clone


DICE = Random(0)
ENGINES = {name: lambda name=name: Ours(name) for name in OURS} | {
    "uno": Uno,
    "catanatron": Catanatron,
    "pig": lambda: OpenSpiel("pig"),
    "hearts": lambda: OpenSpiel("hearts"),
}


def states_at(engine, share):
    """Some games, each stopped at this share of its length."""
    states = []
    for seed in range(KEPT_GAMES):
        DICE.seed(seed)
        _, length = engine.play(seed)
        DICE.seed(seed)
        states.append(engine.play(seed, int(length * share))[0])
    return states


def playing(engine):
    seeds = count()
    return lambda: engine.play(next(seeds))[1]


def copying(engine, states):
    copiers = cycle([engine.copier(state) for state in states])

    def batch():
        copy = next(copiers)
        for _ in range(BATCH):
            copy()
        return BATCH

    return batch


def sampling(states):
    observations = cycle([state.seen_by(state.waiting[0]) for state in states])

    def batch():
        sample = next(observations).sample
        for seed in range(BATCH):
            sample(seed)
        return BATCH

    return batch


def jobs_of(engine):
    """What to time. Each job does a little work and says how much."""
    jobs = {"decisions": playing(engine)}
    if isinstance(engine, Ours):
        states = {moment: states_at(engine, share) for moment, share in MOMENTS.items()}
        jobs |= {moment: copying(engine, states[moment]) for moment in MOMENTS}
        jobs["samples"] = sampling(states["middle"])
    elif engine.copies:
        jobs["middle"] = copying(engine, states_at(engine, MOMENTS["middle"]))
    return jobs


def timed(job, seconds):
    """The work done, and the calls made, in a second."""
    work, calls, start = 0, 0, process_time()
    while (spent := process_time() - start) < seconds:
        # Reading the clock is a system call, which is not cheap beside a game of dice.
        for _ in range(1 + calls // 8):
            work += job()
            calls += 1
    return work / spent, calls / spent


def measure(engines, rounds, seconds):
    """For each engine and measure, the rate in every round."""
    jobs = {name: jobs_of(engine) for name, engine in engines.items()}
    rates = {name: defaultdict(list) for name in engines}
    for _ in range(rounds):
        for name in engines:
            for kind, job in jobs[name].items():
                work, calls = timed(job, seconds if kind == "decisions" else seconds / 8)
                rates[name][kind].append(work)
                if kind == "decisions":
                    rates[name]["games"].append(calls)
    return rates


def size_of(root, counted):
    """The bytes of all that can be reached from it and was not counted before."""
    total, pending = 0, [root]
    while pending:
        thing = pending.pop()
        if id(thing) in counted or callable(thing):
            continue
        counted[id(thing)] = thing
        total += sys.getsizeof(thing)
        if isinstance(thing, dict):
            pending += [*thing, *thing.values()]
        elif isinstance(thing, list | tuple | set | frozenset):
            pending += thing
        else:
            names = thing.__struct_fields__ if isinstance(thing, Struct) else ()
            names = names or getattr(thing, "__slots__", ())
            pending += [getattr(thing, name, None) for name in names]
            pending += [vars(thing)] if hasattr(thing, "__dict__") else []
    return total


def kilobytes(engine):
    """The largest mid-game state, and the longest history, which its copies share."""
    states, content = states_at(engine, MOMENTS["middle"]), {}
    size_of(engine.game, content)
    sizes = []
    for state in states:
        counted = dict(content)
        history = size_of(state.position.history, counted)
        sizes.append((size_of(state, counted) / 1000, history / 1000))
    return map(max, zip(*sizes, strict=True))


def rate(rounds):
    return f"{float(f'{median(rounds):.3g}'):,.8g}" if rounds else ""


def ratio(above, below):
    return f"{median(a / b for a, b in zip(above, below, strict=True)):.2f}" if below else ""


def table(heads, rows):
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def report(engines, rates):
    speeds, copies = [], []
    for name, own in rates.items():
        peer = rates.get(PEER_OF.get(name), defaultdict(list))
        deciding = [rate(own["decisions"]), ratio(own["decisions"], peer["decisions"])]
        copied = [rate(own["middle"]), ratio(own["middle"], peer["middle"])]
        speeds.append([name, *deciding, rate(own["games"]), *copied])
        if name in OURS:
            costs = [ratio(own["middle"], own["samples"]), ratio(own["early"], own["late"])]
            sizes = [f"{size:.1f}" for size in kilobytes(engines[name])]
            copies.append([name, rate(own["samples"]), *costs, *sizes])
    table(["Engine", "Decisions/s", "To peer", "Games/s", "Copies/s", "To peer"], speeds)
    costs = ["Sample's cost in copies", "Late copy's cost in early ones"]
    table(["Engine", "Samples/s", *costs, "State, KB", "History, KB"], copies)


def profile(engine, seconds):
    job = playing(engine)
    job()
    with cProfile.Profile() as profiler:
        timed(job, seconds)
    pstats.Stats(profiler).sort_stats("tottime").print_stats(40)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("?")[0] + "?")
    parser.add_argument("engines", nargs="*", help=f"any of {', '.join(ENGINES)}; all by default")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="of play, each engine a round")
    parser.add_argument("--no-peers", action="store_true", help="only the engines that are named")
    parser.add_argument("--profile", action="store_true", help="show where random play spends time")
    asked = parser.parse_args()
    if unknown := set(asked.engines) - set(ENGINES):
        parser.error(f"there is no engine {min(unknown)!r}. Choose from {', '.join(ENGINES)}.")
    if asked.rounds < 1 or not asked.seconds > 0:
        parser.error("--rounds and --seconds must be above 0.")

    alone = asked.no_peers or asked.profile
    names = asked.engines or list(OURS if alone else ENGINES)
    names += [] if alone else [PEER_OF[name] for name in names if name in OURS]
    try:
        engines = {name: ENGINES[name]() for name in dict.fromkeys(names)}
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Run `pip install --group benchmarks`, or pass --no-peers.")
    if asked.profile:
        for engine in engines.values():
            profile(engine, asked.rounds * asked.seconds)
    else:
        report(engines, measure(engines, asked.rounds, asked.seconds))


if __name__ == "__main__":
    main()
