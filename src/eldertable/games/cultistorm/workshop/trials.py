"""Trial games of a round or a few, from a random position that has a given card in play."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import replace

from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.rules import cultists, fights, old_ones, setup
from eldertable.games.cultistorm.rules.actions import dice
from eldertable.games.cultistorm.state.pieces import OldOne
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.time import Last
from eldertable.games.cultistorm.workshop import bounds
from eldertable.kernel.chance import Seeded
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Step
from eldertable.packs.decks.trials import prepare_decks
from eldertable.packs.language.abilities import Ability
from eldertable.packs.language.selectors import Selector
from eldertable.packs.model import Card, written_on
from eldertable.packs.setup_options import RANDOM
from eldertable.packs.tools.trials import Trial

T = TypeVar("T")

_TERROR = attrgetter("circle", "final_crystals", "terror_due", "terror_marker")
_TABLE = attrgetter("locations", "pool", "item_deck", "lasting", "at_hand", "placed", "stored")


class CultistormTrial(Trial):
    position: CultistormPosition

    def __init__(
        self, load: Callable[..., Game], card: Card, chance: Seeded, aim: Ability | None = None
    ) -> None:
        super().__init__(load, card, chance, aim)
        pack, owner = Box.of(load()), card.key.partition("/")[0]
        game = load(
            mode=card.id if isinstance(card, models.Mode) else next(iter(pack.modes)),
            investigator_0=owner if owner in pack.investigators else RANDOM,
        )
        self.position = position = setup.set_up(game, chance.copy())
        self._home = chance.pick(position.locations)
        spans = [part.lasting for part in written_on(card) if isinstance(part, Last)]
        final = isinstance(card, models.FinalAct) and (card.rounds or 3)
        self._rounds = final or max(spans, default=1)
        self._randomize()
        self._bring_in()
        prepare_decks(position, card)
        position.abilities_changed()

    def force(self) -> None:
        """A Great Old One that the card names comes into play, and anyone may hold the seal."""
        position, aim = self.position, self.aim
        self._home.seal_holder = self.chance.pick(position.seats)
        named = [id for id in _named_on(self.card) if id in position.pack.old_ones]
        if not named or position.enemy_location(old_one := self.chance.pick(named)):
            return
        awaited = aim and aim.topic == "a great old one awakens"
        if awaited or self.card.id in position.pack.old_ones:
            position.then(setup.ChooseStarts(), _Awakening(old_one))
        else:
            self._awaken(old_one)
            position.abilities_changed()

    def choose(self, seat: int, moves: Sequence[str]) -> str:
        """The team favours the card, fights, and spares its sanity."""
        position, chance, key = self.position, self.chance, self.card.key
        always = ("fight:", "seal:", f"start:{self._home.id}")
        wished = [
            move
            for move in moves
            if move.startswith(always) or (key in move and move.startswith(("use:", "support:")))
        ]
        if wished and chance.below(4):
            return chance.pick(wished)
        rash: tuple[str, ...] = ("target:", "untarget:", "spare", "stand-down")
        if dice.reroll_cost(position, seat) and chance.below(20):
            rash += ("reroll:",)
        if position.investigators[seat].total_insanity > 2:
            rash += ("move:", "support:", "learn:")
        move = super().choose(seat, [m for m in moves if not m.startswith(rash)] or moves)
        if move != "pass":
            return move
        targets = [m.removeprefix("target:") for m in moves if m.startswith("target:")]
        beatable = [f"target:{id}" for id in targets if fights.can_beat(position, seat, id)]
        return chance.pick(beatable or ["pass"])

    def over(self) -> bool:
        return self.position.round > self._rounds

    most = staticmethod(bounds.most)

    @staticmethod
    def trace(position: CultistormPosition) -> object:
        boards = [replace(board, ready=False, unreadied=None) for board in position.investigators]
        return boards, _TERROR(position), _TABLE(position)

    def _randomize(self) -> None:
        position, chance, home = self.position, self.chance, self._home
        for location in position.locations:
            if location is not home:
                location.sealed = not chance.below(4)
            location.active = not chance.below(3)
            location.trophies = 0 if location.sealed else chance.pick([0, 1, 3])
        home.seal_holder = 0
        if not chance.below(3) and (cultist := cultists.draw(position)):
            home.column += (cultist,)
        if not chance.below(3):
            self._awaken(chance.pick(position.pack.contents.great_old_ones).id)
        items = [key for key in position.item_deck if position.pack.items[key].duration != "event"]
        for board in position.investigators:
            board.insanity, board.permanent = chance.below(3), not chance.below(4)
            board.trophies = (chance.pick(SYMBOLS),) * chance.below(3)
            board.discards, board.deck = board.deck[-1:], board.deck[:-1]
            board.items = (chance.pick(items),) if items and chance.below(2) else ()
        position.item_discards = tuple(items[:1])

    def _awaken(self, old_one: str) -> None:
        self._home.old_ones = (OldOne(old_one),)
        self._home.column = self._home.column[: self.chance.below(3)]

    def _bring_in(self) -> None:
        position, chance, home = self.position, self.chance, self._home
        board = position.investigators[0]
        match card := self.card:
            case models.LocationCard():
                for location in position.locations:
                    location.id = home.id if location.id == card.id else location.id
                home.id, home.active = card.id, True
            case models.ActionCard():
                board.hand = (card.key,)
            case models.Knowledge():
                levels = [one.key for one in position.pack.investigators[board.id].knowledge]
                board.knowledge = SYMBOLS[:1] * (1 + levels.index(card.key))
            case models.Item(duration="event"):
                position.item_deck = [card.key]
            case models.Item():
                board.items = (card.key,)
            case models.Terror():
                circle, coming = list(position.circle), min(1, len(position.circle) - 1)
                circle[coming] = replace(circle[coming], card=card.key, crystals=card.gems - 1)
                position.circle = tuple(circle)
                self._rig_draws(card.key)
            case models.FinalAct():
                position.cultist_discards = tuple(position.cultist_deck[1:])
                del position.cultist_deck[1:]
                self._rig_draws(card.key)
            case models.CultistCard():
                self._bring_in_cultist(card.id)
            case models.OldOneCard() if chance.below(2):
                self._awaken(card.id)
            case models.OldOneCard():
                position.then(setup.ChooseStarts(), _Awakening(card.id))

    def _bring_in_cultist(self, cultist: str) -> None:
        position = self.position
        if position.enemy_location(cultist):
            return
        position.cultist_deck = [id for id in position.cultist_deck if id != cultist]
        if self.chance.below(2):
            position.cultist_deck.append(cultist)
            self._rig_draws(cultist)
        else:
            self._home.column = (cultist, *self._home.column[1:])

    def _rig_draws(self, card: str) -> None:
        self.position.chance = _Rigged(word=self.chance.below(2**30), wish=card)


def _named_on(card: Card) -> Iterator[str]:
    """The ids of the pack's own things that the card's selectors name."""
    for part in written_on(card):
        for phrase in part.field_values():
            if isinstance(phrase, Selector) and phrase.noun.id:
                yield phrase.noun.id


class _Awakening(Step[CultistormPosition], frozen=True):
    """The team must have arrived, since a Great Old One's abilities may ask where they are."""

    old_one: str

    def run(self, position: CultistormPosition) -> None:
        free = [at for at in position.locations if not at.sealed and not at.old_ones]
        if free:
            location = free[-1]
            lacking = max(0, cultists.SUMMONING_COLUMN - len(location.column))
            drawn = (cultists.draw(position) for _ in range(lacking))
            location.column += tuple(filter(None, drawn))
            position.abilities_changed()
            old_ones.summon_by_column(position, location, self.old_one)


class _Rigged(Seeded, tag="seeded"):
    """A draw that could give the card gives it."""

    wish: Any = ""

    def pick(self, outcomes: Sequence[T]) -> T:
        wish: T = self.wish
        return wish if wish in outcomes else super().pick(outcomes)
