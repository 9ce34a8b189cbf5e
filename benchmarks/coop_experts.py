"""How much more often do experts win? Run `python benchmarks/coop_experts.py GAME`.

A team of `expert` bots and a team of `standard` bots play the same deals, spread evenly over the
player counts and over what the game draws at random, such as the episode and the Elder One. A run
that is stopped goes on where it was. It exits with 1 if a target is missed.
"""

import sys
import time
from itertools import cycle, islice, product
from statistics import fmean
from typing import NamedTuple

from balance import Deal, rows, wins
from coops import arguments, load
from figures import gain, points
from resumable import resumed, sources_of

from eldertable.bots import Bot
from eldertable.kernel.chance import Seeded
from eldertable.lab.simulation import Setup

LEAST_GAIN = 0.12
MOST_SECONDS_A_GAME = 20
MOST_SECONDS_A_MOVE = 2


class Outcome(NamedTuple):
    won: bool
    ending: str
    seconds: float
    slowest_move: float


def play(deal):
    """The outcomes for an `expert` team and for a `standard` one."""
    return [timed(load(deal.setup), level, deal.seed) for level in ("expert", "standard")]


def timed(game, level, seed):
    state, bot, moves = game.new(seed), Bot(level, seed), []
    while state.result is None:
        began, seat = time.process_time(), state.waiting[0]
        state.play(seat, bot.choose(state.seen_by(seat)))
        moves.append(time.process_time() - began)
    return Outcome(bool(state.result.winners), state.result.ending, sum(moves), max(moves))


def lead(pairs):
    return gain([expert.won for expert, _ in pairs], [standard.won for _, standard in pairs])


def show(title, pairs):
    if not pairs:
        return
    experts, standards = zip(*pairs, strict=True)
    cells = [
        title,
        f"{len(pairs):,}",
        wins(experts),
        wins(standards),
        points(lead(pairs)),
        f"{fmean(outcome.seconds for outcome in experts):.1f} s",
        f"{max(outcome.slowest_move for outcome in experts):.2f} s",
    ]
    print(f"| {' | '.join(cells)} |")


def missed(pairs):
    experts = [expert for expert, _ in pairs]
    if lead(pairs).value < LEAST_GAIN:
        yield f"a gain of {100 * LEAST_GAIN:.0f} points"
    if fmean(outcome.seconds for outcome in experts) > MOST_SECONDS_A_GAME:
        yield f"{MOST_SECONDS_A_GAME} s a game"
    if max(outcome.slowest_move for outcome in experts) > MOST_SECONDS_A_MOVE:
        yield f"{MOST_SECONDS_A_MOVE} s a move"


def main():
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=224, help="for each team")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1.")
    rules = (game := Setup(asked.game, pack=asked.pack).load()).rules
    usual, _ = rows(game, vary=())
    kinds = list(islice(cycle(product(usual, rules.players)), asked.games))
    deals = [
        Deal(
            Setup(asked.game, players, usual[title], asked.pack),
            Seeded.of("experts", asked.seed, number).word,
        )
        for number, (title, players) in enumerate(kinds)
    ]
    sources = [__file__, *sources_of(rules), *filter(None, [asked.pack])]
    pairs = []
    for outcomes in resumed(f"{asked.game}-experts", play, deals, sources, asked.workers):
        pairs.append([Outcome(*outcome) for outcome in outcomes])
        print(f"\r{len(pairs)} of {len(deals)}: {lead(pairs).value:+.1%} ", end="", file=sys.stderr)
    print(file=sys.stderr)

    print("| | Games | `expert` wins | `standard` wins | Gain, points | CPU | Slowest move |")
    print("|---" * 7 + "|")
    played = list(zip(kinds, pairs, strict=True))
    for title in filter(None, usual):
        show(title, [pair for kind, pair in played if kind[0] == title])
    for players in rules.players:
        show(f"{players} players", [pair for kind, pair in played if kind[1] == players])
    show("All of these", pairs)
    if targets := list(missed(pairs)):
        sys.exit(f"Missed: {'; '.join(targets)}.")


if __name__ == "__main__":
    main()
