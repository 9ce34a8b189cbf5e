"""How often do Death May Die's bots and hints make a plainly bad move?

Run `python benchmarks/bad_moves.py [--games N] [--show] [standard] [expert] [hints]`. The games are
spread over the pairings and the player counts. For `hints`, a team does whatever it is told. Each
move is judged by the rules alone, on copies of the game. It exits with 1 if any is bad.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from itertools import cycle, islice, product
from pathlib import Path

import eldertable

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.games.death_may_die.bad_moves import KINDS, judged_game

PLAYERS = ("standard", "expert", "hints")


def deals(games, first_seed):
    pairings = eldertable.load("death-may-die", players=2).pack.pairings
    tables = islice(cycle(product(range(2, 6), pairings)), 0, None, 5)
    for seed, (players, (episode, elder_one)) in zip(range(games), tables, strict=False):
        game = eldertable.load("death-may-die", players, episode=episode, elder_one=elder_one)
        yield game, first_seed + seed


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", metavar="|".join(PLAYERS), default=PLAYERS)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each bad move")
    args = parser.parse_args()
    if unknown := set(args.players) - set(PLAYERS):
        parser.error(f"choose from {', '.join(PLAYERS)}, not {', '.join(sorted(unknown))}")

    print(f"| | Games | Won | {' | '.join(KINDS)} |\n{'|---' * (3 + len(KINDS))}|")
    faults = 0
    for player in args.players:
        judged, bad, won = Counter(), Counter(), 0
        for game, seed in deals(args.games, args.seed):
            state = game.new(seed)
            for kind, fault in judged_game(state, player, seed):
                judged[kind] += 1
                bad[kind] += bool(fault)
                if fault and args.show:
                    print(f"Seed {seed}, turn {state.position.turn}: {fault}", file=sys.stderr)
            won += bool(state.result.winners)
        cells = [f"{bad[kind]:,} of {judged[kind]:,}" for kind in KINDS]
        print(f"| {player} | {args.games:,} | {won:,} | {' | '.join(cells)} |", flush=True)
        faults += bad.total()
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
