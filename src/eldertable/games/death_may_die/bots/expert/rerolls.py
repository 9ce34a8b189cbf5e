"""Rerolls, worked out over every face rather than sampled.

The rules are run to price each count of successes, of tentacles and of stress. The three prices
are taken to add up, which leaves a small problem that can be solved exactly.
"""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from eldertable.games.death_may_die.bots.expert.playouts import Line, Playouts
from eldertable.games.death_may_die.bots.vetoes import RerollCheck
from eldertable.games.death_may_die.cards.numbers import MOST_DICE, OWN_ROLLS
from eldertable.games.death_may_die.rules import dice
from eldertable.games.death_may_die.rules.wounds import stress_room
from eldertable.games.death_may_die.state.pieces import Die

_DEEPEST = 3
_TIE = 1e-5
_MOST_PLAIN = 4 * MOST_DICE

Face = tuple[str, int, int, int]
"""A die's colour, and its successes, elder signs and tentacles."""
Dice = tuple[Face, ...]


class Rerolls:
    def __init__(self, playouts: Playouts) -> None:
        self.playouts, self.position = playouts, playouts.root
        position = self.position
        self.roll = roll = dice.on_the_table(position)
        self.ours = roll.kind in OWN_ROLLS
        self._successes = cache(self._tally)
        self.signs_count = self._signs_count()
        self.free = dice.free_rerolls(position, roll)
        self.tries = min(_DEEPEST, self.free + stress_room(position, roll.seat))
        numbers = position.pack.numbers
        self.sides = {
            colour: [
                (face, count / len(die))
                for face, count in Counter(self._face(colour, side) for side in die).items()
            ]
            for colour, die in (("black", numbers.black_die), ("green", numbers.green_die))
        }
        self.shown = tuple(sorted(self._face(die.colour, die.face) for die in roll.dice))
        self.outcome, self._best = cache(self._outcome), cache(self._work_out)

    def worths(self) -> dict[str, float]:
        """The chance to win after each move that can help, roughly."""
        tempting, check, worths = self._tempting(self.shown), RerollCheck(self.position), {}
        for move in self.position.prompts[0].moves:
            verb, *die = move.split(":")
            if verb == "reroll" and (face := self._face(*die)) in tempting and check.gain(move):
                worths[move] = self._rolled_again(self.shown, face, 0)
        return {"keep": self._kept(self.shown, 0) + _TIE if worths else 0.0} | worths

    def _tally(self, successes: int, signs: int, tentacles: int) -> int:
        return dice.tally_of(self.position, self.roll, (successes, signs, tentacles)).successes

    def _signs_count(self) -> bool:
        """Where they do not, faces that differ only in elder signs are worked out once."""
        faces = "+".join(die.face for die in self.roll.dice)
        successes, tentacles = faces.count("success"), faces.count("tentacle")
        signs = range(max(len(self.roll.dice), faces.count("elder-sign")) + 1)
        return len({self._successes(successes, n, tentacles) for n in signs}) > 1

    def _face(self, colour: str, face: str) -> Face:
        signs = face.count("elder-sign") * self.signs_count
        return colour, face.count("success"), signs, face.count("tentacle")

    def _tempting(self, shown: Dice) -> list[Face]:
        """Of dice that differ only in successes, just the worst is worth a thought."""
        _, *symbols = zip(*shown, strict=True)
        successes, signs, tentacles = map(sum, symbols)

        def share(face: Face) -> tuple[int, int, int]:
            without = self._successes(successes - face[1], signs - face[2], tentacles)
            return -without, face[1] + face[2], face[1]

        worst: dict[tuple[str, int], Face] = {}
        for face in sorted(shown, key=share, reverse=self.ours):
            worst[face[0], face[3]] = face
        return list(worst.values())

    def _work_out(self, shown: Dice, tried: int) -> float:
        best = self._kept(shown, tried)
        if tried < self.tries:
            for face in self._tempting(shown):
                best = max(best, self._rolled_again(shown, face, tried))
        return best

    def _rolled_again(self, shown: Dice, face: Face, tried: int) -> float:
        others = list(shown)
        others.remove(face)
        return sum(
            odds * self._best(tuple(sorted([*others, side])), tried + 1)
            for side, odds in self.sides[face[0]]
        )

    def count(self, shown: Dice) -> tuple[int, int]:
        """The successes, once symbols are converted, and the tentacles."""
        _, successes, signs, tentacles = zip(*shown, strict=True)
        lost = sum(tentacles)
        return self._successes(sum(successes), sum(signs), lost), lost

    def _kept(self, shown: Dice, tried: int) -> float:
        successes, tentacles = self.count(shown)
        # The other two are priced beside a harmless result, since death would hide their cost.
        usual = self.count(self.shown)[0] if self.ours else 0
        return (
            self._successes_worth(successes)
            + self.outcome(usual, tentacles, 0)
            + self.outcome(usual, 0, max(0, tried - self.free))
            - 2 * self.outcome(usual, 0, 0)
        )

    def _successes_worth(self, successes: int) -> float:
        """Worse dice than those on the table are never preferred, unless those lose the game."""
        worth, shown = self.outcome(successes, 0, 0), self.count(self.shown)[0]
        worse = successes < shown if self.ours else successes > shown
        return min(worth, self.outcome(shown, 0, 0) or worth) if worse else worth

    def _outcome(self, successes: int, tentacles: int, stress: int) -> float:
        position = self.position.copy()
        enough = (n for n in range(_MOST_PLAIN) if self._successes(n, 0, tentacles) >= successes)
        plain = next(enough, successes)
        faces = ["success"] * plain + ["tentacle"] * tentacles
        position.roll = replace(self.roll, dice=tuple(Die("black", face) for face in faces))
        position.investigators[self.roll.seat].stress += stress
        self.playouts.play(position, Line("keep"), 0)
        return self.playouts.value(position)
