"""Numbers for the questions and moves that every game played from a pack shares."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from eldertable.kernel.game import Game
from eldertable.kernel.plugins.encoding import Encoding, Layout, Sheet, ahead, spelled
from eldertable.kernel.state import Observation
from eldertable.kernel.steps import Question
from eldertable.packs.building import CardPack
from eldertable.packs.decks import encoding as decks
from eldertable.packs.decks.verbs import DeckQuestion
from eldertable.packs.language.abilities import Trigger, Use
from eldertable.packs.language.control import ChoiceEffect
from eldertable.packs.language.effects import Effect, OfEffect, Pick
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Reacting
from eldertable.packs.model import Model, written_on

OTHERS = 64
_OPTIONS = range(1, 9)


def _asks(part: Model) -> bool:
    if not isinstance(part, Effect):
        return False
    picks = (selector.quantifier not in ("each", "random") for selector in part.targets())
    return isinstance(part, ChoiceEffect) or any(picks)


def _uses(key: str, parts: Sequence[Model]) -> Iterator[str]:
    triggers = [part for part in parts if isinstance(part, Trigger)]
    usable = sum(isinstance(part, Use) for part in parts) + sum(t.asks for t in triggers)
    for verb, abilities in (("use", usable), ("first", len(triggers))):
        if abilities:
            yield f"{verb}:{key}"
            # One more, because an ability may be on offer for two pieces at once.
            yield from spelled(verb, key, range(2, abilities + 2))


class CardEncoding(Encoding):
    """Actions are the moves themselves, with each investigator called by their seat: `+1`."""

    def __init__(
        self,
        game: Game,
        layout: Layout,
        actions: Iterable[str],
        things: Iterable[str],
        details: Iterable[str],
        deck_cards: Sequence[str],
    ) -> None:
        """Cards can pick `things`. `details` are the numbers that the game's questions carry."""
        printed = {key: [*written_on(card)] for key, card in CardPack.of(game).cards.items()}
        self._steps = {
            part.address: number
            for parts in printed.values()
            for number, part in enumerate(p for p in parts if isinstance(p, Effect) and _asks(p))
        }
        self._causes = dict.fromkeys(key for key, parts in printed.items() if _acts(parts))
        self._things = dict.fromkeys([*ahead(range(game.players)), *things])
        asking: Layout = {
            "cause": [self._causes],
            "step": [range(max(self._steps.values(), default=0) + 1)],
            "for": [range(game.players)],
            "about": [self._things],
            "detail": [("number", "picked", *details)],
        }
        answers = [
            *("pay", "accept", "decline", "skip"),
            *spelled("option", _OPTIONS),
            *spelled("pick", self._things),
            *(use for key, parts in printed.items() for use in _uses(key, parts)),
        ]
        effects = CardPack.of(game).effects.values()
        self._has_deck_words = any(effect.uses_decks for effect in effects)
        if self._has_deck_words:
            layout = {**layout, **decks.layout(deck_cards, game.players)}
            answers += decks.actions(deck_cards)
        super().__init__(game, {**asking, **layout}, [*actions, *answers], OTHERS)

    def meets(self, question: type[Question[Any]]) -> bool:
        unused = issubclass(question, DeckQuestion) and not self._has_deck_words
        return super().meets(question) and not unused

    @abstractmethod
    def write_table(self, seen: Observation, sheet: Sheet) -> None: ...

    @abstractmethod
    def write_question(self, seen: Observation, sheet: Sheet, asked: Question[Any]) -> None:
        """What the game's own questions add."""

    def write(self, seen: Observation, sheet: Sheet) -> None:
        self.write_table(seen, sheet)
        if self._has_deck_words and seen.typed_view.decks:
            decks.write(seen, sheet, seen.typed_view.decks)
        if seen.prompt is None:
            return
        asked = seen.prompt.question
        if asked.cause in self._causes:
            sheet["cause", asked.cause] = 1
        if isinstance(asked, OfEffect):
            sheet["step", self._steps.get(asked.effect)] = 1
        if isinstance(asked, Pick):
            sheet["detail", "picked"] = len(asked.chosen)
            self.mention(seen, sheet, *(thing for some in asked.chosen for thing in some))
        scope = asked.pending[0].scope if isinstance(asked, Reacting) else None
        if isinstance(scope := getattr(asked, "scope", scope), Scope):
            sheet["for", self.after(seen, scope.you)] = 1
            sheet["detail", "number"] = scope.number
            self.mention(seen, sheet, scope.it, scope.there, scope.them)
        self.write_question(seen, sheet, asked)

    def mention(self, seen: Observation, sheet: Sheet, *things: str | int | None) -> None:
        """Mark things, or seats, that the question is about."""
        seats = self._seats(seen)
        for thing in things:
            name = f"+{self.after(seen, thing)}" if isinstance(thing, int) else thing
            if name and (name := seats.get(name, name)) in self._things:
                sheet["about", name] = 1

    def names(self, seen: Observation) -> Iterator[str]:
        seats = self._seats(seen)
        for move in seen.moves:
            verb, *words = self.plain(move).split(":")
            yield ":".join([verb, *(seats.get(word, word) for word in words)])

    @abstractmethod
    def plain(self, move: str) -> str:
        """The move without what only tells it from its near twins."""

    def _seats(self, seen: Observation) -> dict[str, str]:
        team = seen.typed_view.investigators
        return {board.id: f"+{self.after(seen, seat)}" for seat, board in enumerate(team)}


def _acts(parts: Sequence[Model]) -> bool:
    return any(isinstance(part, Effect) for part in parts)
