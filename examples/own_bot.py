"""A bot of your own, which plays any game.

eldertable simulate cthulhu-dice --bots examples.own_bot:Rollouts,random,random --games 100
"""

import random

SAMPLES = 10


class Rollouts:
    """Tries each move in games that fit what it sees, and plays those out at random."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, seen):
        if len(seen.moves) == 1:
            return seen.moves[0]
        seeds = [self.rng.getrandbits(32) for _ in range(SAMPLES)]
        return max(seen.moves, key=lambda move: sum(self.wins(seen, move, s) for s in seeds))

    def wins(self, seen, move, seed):
        trial = seen.sample(seed)
        trial.play(seen.seat, move)
        while trial.result is None:
            seat = trial.waiting[0]
            trial.play(seat, self.rng.choice(trial.moves(seat)))
        return seen.seat in trial.result.winners
