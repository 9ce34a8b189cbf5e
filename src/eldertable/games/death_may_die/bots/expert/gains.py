"""What a move can gain, each as a number that is read off a position, with its words."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from eldertable.games.death_may_die.bots.expert.features import health_of_elder_one
from eldertable.games.death_may_die.bots.expert.ritual import FAR
from eldertable.games.death_may_die.bots.standard.card_values import card_worth
from eldertable.games.death_may_die.bots.standard.goal_graph import Resource
from eldertable.games.death_may_die.bots.standard.needs import Needs
from eldertable.games.death_may_die.rules import enemies
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import Naming
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.grammar import plural_of

Position = DeathMayDiePosition


class Gain(NamedTuple):
    weight: float
    """How much one unit of it deserves a mention, in the standard bot's points."""
    measure: Callable[[Position], int]
    """More is better."""
    words: str | Callable[[int], str]
    """They follow "this will", and are given the amount."""
    about: str = ""
    """A piece is spoken of only once."""


class Gains:
    """Those that may tell these positions from the one in which the seat is asked."""

    def __init__(self, root: Position, seat: int, words: Naming, compared: bool) -> None:
        self.root, self.seat, self.words, self.compared = root, seat, words, compared
        self.needs = Needs(root, seat)

    def among(self, ends: Sequence[Position]) -> Iterator[Gain]:
        yield from self._outcome()
        for piece in (*self.root.enemies, *self.root.tokens):
            yield from self._piece(piece)
        for counter in self.root.counters:
            yield from self._counter(counter)
        for seat in self.root.clockwise():
            yield from self._board(seat)
            yield from self._company(seat)
            for card in dict.fromkeys(c for end in ends for c in end.investigators[seat].card_keys):
                yield self._card(seat, card)
            for kind in self.root.pairing.tokens:
                yield from self._carried(seat, kind)
        for thing in dict.fromkeys(self.needs.sought()):
            yield from self._approach(thing, ends)

    def _who(self, seat: int) -> str:
        return "you" if seat == self.seat else self.words.called(self.root.id_of(seat))

    def _wounds(self, number: int) -> str:
        return count(number, "more wound" if self.compared else "wound")

    def _outcome(self) -> Iterator[Gain]:
        elder_one, name = self.root.elder_one, self.words.called(self.root.elder_one)

        def ended(position: Position, won: bool) -> bool:
            return position.result is not None and bool(position.result.winners) == won

        yield Gain(200, lambda p: ended(p, True), f"finish {name} and win the game", elder_one)
        yield Gain(100, lambda p: -ended(p, False), "keep the game from being lost")
        yield Gain(50, lambda p: p.disrupted, "disrupt the ritual")
        yield Gain(10, lambda p: -p.track, lambda n: f"hold {name} {count(n, 'space')} back")
        yield Gain(2, lambda p: p.actions_gained, lambda n: f"give {count(n, 'more action')}")
        yield Gain(6, lambda p: max(2, p.stage), f"defeat this stage of {name}", elder_one)
        yield Gain(
            0.8,
            lambda p: -health_of_elder_one(p),
            lambda n: f"deal {self._wounds(n)} to {name}",
            elder_one,
        )
        if not self.root.disrupted and (lair := self.root.space_of(elder_one)):
            yield Gain(
                0.2,
                lambda p: self._way(p, p.space_of(elder_one) or lair),
                lambda n: f"put {count(n, 'more space')} between you and {name}",
            )

    def _piece(self, piece: str) -> Iterator[Gain]:
        root, needs, name = self.root, self.needs, self.words.called(piece)
        token = root.tokens.get(piece)
        if piece == root.elder_one or (token and not token.space):
            return

        def gone(position: Position) -> bool:
            return piece not in position.enemies and piece not in position.tokens

        health = enemies.health(root, piece) or 0
        if token is None:
            yield Gain(4, gone, f"kill {name}", piece)
        elif token.kind in root.face_down:
            yield Gain(5, gone, f"turn up {name}", piece)
        elif needs.wanted([(Resource("lying", token.kind), -1)]) or token.bars:
            yield Gain(8, gone, f"{'destroy' if health else 'remove'} {name}", piece)
        elif not self._is_the_episodes(token.kind):
            yield Gain(1, gone, f"remove {name}", piece)
        if health:
            yield Gain(
                0.6,
                lambda p: health if gone(p) else p.wounds_on(piece),
                lambda n: f"deal {self._wounds(n)} to {name}",
                piece,
            )
        for home in needs.destinations.get(token.kind, ()) if token else needs.lures.get(piece, ()):
            yield self._delivery(piece, home)

    def _delivery(self, piece: str, home: str) -> Gain:
        name, place, start = self.words.called(piece), self.words.place(home), self.root.space_of

        def nearness(position: Position) -> int:
            space = position.space_of(piece) or start(piece) or home
            return -position.graph.distance[home].get(space, FAR)

        return Gain(
            3, nearness, lambda n: f"bring {name} {count(n, 'space')} nearer to {place}", piece
        )

    def _counter(self, id: str) -> Iterator[Gain]:
        name = self.root.pairing.counters[id].name
        if self.needs.wanted([(Resource("counter", id), 1)]):
            yield Gain(7, lambda p: p.counters[id], lambda n: f"raise {name} by {n}")
        elif self.needs.wanted([(Resource("counter", id), -1)]):
            yield Gain(7, lambda p: -p.counters[id], lambda n: f"lower {name} by {n}")

    def _board(self, seat: int) -> Iterator[Gain]:
        who = self._who(seat)
        yield Gain(40, lambda p: not p.investigators[seat].fate, f"keep {who} in the game")
        yield Gain(
            1,
            lambda p: -p.investigators[seat].wounds,
            lambda n: f"leave {who} with {count(n, 'wound')} fewer",
        )
        yield Gain(
            0.5,
            lambda p: -p.investigators[seat].stress,
            lambda n: f"leave {who} with {n} less stress",
        )
        yield Gain(
            0.5,
            lambda p: -p.investigators[seat].sanity,
            lambda n: f"leave {who} with {n} more sanity",
        )
        yield Gain(
            3,
            lambda p: p.investigators[seat].thresholds,
            f"take {who} to a threshold, which brings a skill",
        )

    def _company(self, seat: int) -> Iterator[Gain]:
        who, mine = self._who(seat), seat == self.seat
        yield Gain(
            0.9 if mine else 0.4,
            lambda p: -len(p.enemies_at(p.investigators[seat].space)),
            lambda n: f"leave {who} with {count(n, 'enemy', 'enemies')} fewer to face",
        )

    def _card(self, seat: int, card: str) -> Gain:
        who, name = self._who(seat), self.words.called(card)
        worth = card_worth(self.root, seat, card) + self.needs.change(Resource("card", card), 1)

        def holds(position: Position) -> bool:
            return card in position.investigators[seat].card_keys

        if worth < 0 or (not worth and self.root.pack.sides[card].type == "condition"):
            return Gain(2, lambda p: -holds(p), f"leave {who} free of {name}")
        return Gain(2, holds, f"leave {who} holding {name}")

    def _is_the_episodes(self, kind: str) -> bool:
        return any(kind == token.id for token in self.root.pairing.episode.tokens)

    def _carried(self, seat: int, kind: str) -> Iterator[Gain]:
        who, card = self._who(seat), self.root.pairing.tokens[kind]
        name, plural = card.name, card.plural or plural_of(card.name)

        def load(position: Position) -> int:
            return len(position.carried_by(seat, kind))

        if (Resource("carried", kind), 1) in self.needs.short:
            more = (f"more {name}", f"more {plural}")
            yield Gain(5, load, lambda n: f"leave {who} carrying {count(n, *more)}")
        elif not self._is_the_episodes(kind):
            fewer = (f"{name} token", f"{name} tokens")
            yield Gain(
                0.8, lambda p: -load(p), lambda n: f"leave {who} with {count(n, *fewer)} fewer"
            )
        for home in self.needs.destinations.get(kind, ()) if seat == self.seat else ():
            yield self._setting_down(kind, home, name, plural)

    def _setting_down(self, kind: str, home: str, name: str, plural: str) -> Gain:
        place = self.words.place(home)
        return Gain(
            7,
            lambda p: len(p.tokens_at(home, kind)),
            lambda n: f"leave {count(n, f'more {name}', f'more {plural}')} in {place}",
        )

    def _approach(self, thing: str, ends: Sequence[Position]) -> Iterator[Gain]:
        """Of the things that are sought, the one that ends up nearest is named."""
        if space := self.root.space_of(thing):
            name = self.words.place(thing) if thing == space else self.words.called(thing)
            left = self._way(ends[-1], space)
            yield Gain(
                1 / (1 + left) ** 2 + 0.1,
                lambda p: -self._way(p, p.space_of(thing) or space),
                lambda n: f"bring you {count(n, 'space')} nearer to {name}",
                "the way",
            )

    def _way(self, position: Position, space: str) -> int:
        """Through any lock, so that opening one is not taken for a move."""
        distance = position.pairing.graph(()).distance[space]
        return distance.get(position.investigators[self.seat].space, FAR)
