"""Every die, draw and shuffle goes through one of these."""

import operator
from collections.abc import Sequence
from hashlib import blake2b
from secrets import randbits, token_bytes
from typing import NamedTuple, Self, TypeVar, cast

from msgspec import Struct

from eldertable.kernel.errors import quoted

T = TypeVar("T")

_WORD = 2**64 - 1


class Chance(Struct, tag_field="source"):
    """A source of uniform draws. A die is the list of its faces, so the odds are known here."""

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, each as likely."""
        raise NotImplementedError

    def copy(self) -> Self:
        return self.__copy__()  # type: ignore[attr-defined,no-any-return]

    def pick(self, outcomes: Sequence[T]) -> T:
        return outcomes[self.below(len(outcomes))]

    def shuffle(self, cards: list[T]) -> None:
        below = self.below
        for last in range(len(cards) - 1, 0, -1):
            other = below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


class Seeded(Chance, tag="seeded"):
    """For simulations and bots: one 64-bit word, where `random.Random` would copy 2.5 KB."""

    word: int

    @classmethod
    def of(cls, *seeds: object) -> Self:
        # Hashed, so that seeds 1 and 2 give unrelated games.
        digest = blake2b(repr(seeds).encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest))

    def below(self, limit: int) -> int:
        # Knuth's 64-bit linear congruential generator. Only its high bits are good, and
        # multiplying uses those.
        self.word = word = (self.word * 6364136223846793005 + 1442695040888963407) & _WORD
        return word * limit >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(2**40) / 2**40


class Draw(NamedTuple):
    counter: int
    limit: int
    outcome: int


class Keyed(Chance, tag="keyed"):
    """For live tables: a keyed hash of a counter, so that no draw tells of another."""

    key: bytes
    counter: int = 0
    draws: tuple[Draw, ...] = ()

    @classmethod
    def secret(cls) -> Self:
        return cls(token_bytes(32))

    def below(self, limit: int) -> int:
        digest = blake2b(self.counter.to_bytes(8), key=self.key, digest_size=16).digest()
        outcome = int.from_bytes(digest) % limit
        self.draws += (Draw(self.counter, limit, outcome),)
        self.counter += 1
        return outcome

    def take_draws(self) -> tuple[Draw, ...]:
        """Hand over the draws made since the last call, to be stored beside their move."""
        draws, self.draws = self.draws, ()
        return draws


class Wish(NamedTuple):
    die: tuple[str | None, ...]
    """A die is known by its faces."""
    face: str | None


class Loaded(Keyed, tag="loaded"):
    """For sandboxes alone: a die shows the faces that were chosen for it, and then rolls."""

    wishes: tuple[Wish, ...] = ()

    def pick(self, outcomes: Sequence[T]) -> T:
        for at, wish in enumerate(self.wishes):
            if wish.die == outcomes:
                self.wishes = (*self.wishes[:at], *self.wishes[at + 1 :])
                return cast(T, wish.face)
        return super().pick(outcomes)


def whole_seed(seed: int | None) -> int:
    """A plain int from any kind of integer, or a random one from None."""
    if seed is None:
        return randbits(64)
    try:
        return operator.index(seed)
    except TypeError:
        raise ValueError(f"A seed is a whole number, not {quoted(seed)}.") from None
