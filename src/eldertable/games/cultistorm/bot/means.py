"""The symbols that each Investigator has, and those that could be found for them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from eldertable.games.cultistorm.bot import tallies
from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.bot.tallies import ONE, WILD, Tally
from eldertable.games.cultistorm.content.pips import Gives
from eldertable.games.cultistorm.pieces import RE_CHOOSE, Location
from eldertable.games.cultistorm.rules import fights, investigators, support
from eldertable.games.cultistorm.state import Storm
from eldertable.games.cultistorm.verbs import belongings, dice
from eldertable.packs import control
from eldertable.packs.abilities import Ability
from eldertable.packs.effects import Effect
from eldertable.packs.play import Scope

_EXEMPTIONS = ("ignore cultist die", "ignore location symbol")


class Aid(NamedTuple):
    """A sure way to more symbols: a teammate's card, a spare die, an Item or an ability."""

    price: float
    symbols: Tally
    piece: str
    """What it uses up, so that no two plans count on it."""
    seat: int
    """Who must act."""
    move: str = ""
    """Empty for an Item that the fight itself spends."""
    blanks: bool = False
    """It also takes away the Cultist die where its receiver stands."""


class Means:
    """One Investigator's. It moves their figure about, so it needs a copy of the position."""

    def __init__(self, judge: Judge, seat: int) -> None:
        self.judge, self.state, self.seat = judge, judge.state, seat
        state, board = judge.state, judge.state.investigators[seat]
        self.board = board
        self.cards = [tallies.of_pip(state.pack.action_cards[card].symbol) for card in board.hand]
        self.held = sum(self.cards) + sum(ONE[face] for face in board.dice if face != RE_CHOOSE)
        self.held += sum(tallies.of_pips(boon.pips) for boon in board.boons)
        self._one_use: list[Aid] = []
        self._varies: list[tuple[Gives, str | None]] = []
        topics = state.in_play.topics
        for gives, source, holder, bearer in topics.get("gives", ()):
            if holder not in (None, seat) and not gives.whose:
                continue
            if bearer or gives.whose or gives.against or gives.condition:
                self._varies.append((gives, bearer))
            elif price := judge.wear(gives, Scope(source, seat)):
                piece = f"{source}@{seat}#{len(self._one_use)}"
                self._one_use.append(Aid(price, tallies.of_pips(gives.gives), piece, seat))
            else:
                self.held += tallies.of_pips(gives.gives)
        self._exempt = any(
            entry.ability.whose or entry.holder in (None, seat)
            for topic in _EXEMPTIONS
            for entry in topics.get(topic, ())
            if entry.bearer not in state.pack.locations or state.location(entry.bearer).active
        )

    def against(
        self, location: Location, needs: dict[str, Tally]
    ) -> dict[str, tuple[Tally, Tally]]:
        """For each enemy there that may be fought: what it needs, and what helps only there."""
        state, home = self.state, self.board.location
        self.board.location = location.id
        varies = [
            gives
            for gives, bearer in self._varies
            if bearer not in state.pack.locations or (bearer == location.id and location.active)
        ]
        barred = "cannot fight" in state.in_play.topics
        found = {}
        for enemy in location.enemies:
            if barred and state.cannot("fight", self.seat, enemy):
                continue
            need = needs[enemy]
            if self._exempt:
                need = tallies.of_needs(fights.needs(state, enemy, self.seat))
            found[enemy] = need, self._extra(varies, location, enemy) if varies else 0
        self.board.location = home
        return found

    def _extra(self, varies: list[Gives], location: Location, enemy: str) -> Tally:
        scope = Scope("combat", self.seat, it=enemy, there=location.id)
        if any(gives.whose for gives in varies):
            heard = self.state.in_play.applying(self.state, "gives", scope)
            return sum(tallies.of_pips(gives.gives) for gives, _ in heard if gives in varies)
        return sum(tallies.of_pips(g.gives) for g in varies if g.applies(self.state, scope))

    @cached_property
    def own_aids(self) -> list[Aid]:
        state, aids = self.state, list(self._one_use)
        for move, use in investigators.usable(state, self.seat).items():
            ability = state.pack.abilities[use.ability]
            symbols, blanks = lent(state, ability.effects(), (), use.scope)
            if (symbols or blanks) and not use.scope.source.startswith("location/"):
                price = max(0.01, 0.1 - self.judge.use(ability, use.scope))
                aids.append(Aid(price, symbols, f"{move}@{self.seat}", self.seat, move, blanks))
        return aids

    def supports(self, giver: int, place: int) -> Iterator[Aid]:
        """What a card in a teammate's hand would lend, if anything."""
        state, judge = self.state, self.judge
        key = state.investigators[giver].hand[place]
        card, scope = state.pack.action_cards[key], Scope(key, self.seat, them=giver)
        symbols, blanks = lent(state, card.support, card.combat, scope)
        if (symbols or blanks) and support.can_resolve(state, card, giver, self.seat):
            price = judge.insanity(giver, support.cost(state, giver, card))
            price = max(0.02, price + 0.1 - judge.worth(card.support, scope))
            move = f"support:{key}:{self.board.id}"
            yield Aid(price, symbols, card_piece(giver, place), giver, move, blanks)


def card_piece(seat: int, place: int) -> str:
    return f"card {place} of {seat}"


def lent(
    state: Storm, effects: Sequence[Effect], abilities: Sequence[Ability], scope: Scope
) -> tuple[Tally, bool]:
    """The symbols that "you" are sure to gain, and whether your Cultist die goes blank."""
    symbols, blanks, board = 0, False, state.investigators[scope.you]
    for ability in abilities:
        if isinstance(ability, Gives) and not ability.against and ability.applies(state, scope):
            symbols += tallies.of_pips(ability.gives)
        blanks |= ability.topic == "ignore cultist die"
    for effect in effects:
        inner: list[Sequence[Effect]] = []
        match effect:
            case dice.GainSymbols() if effect.who.is_you:
                symbols += tallies.of_pips(effect.gain_symbols)
            case dice.TurnDice() if effect.who.is_you and board.dice and board.dice[0] != RE_CHOOSE:
                symbols += WILD - ONE[board.dice[0]]
            case belongings.Recall() if effect.who.is_you:
                cards = (state.pack.action_cards[card] for card in board.discards)
                symbols += tallies.of_pip(tuple(sorted({s for c in cards for s in c.symbol})))
            case dice.BlankCultistDie():
                blanks = True
            case control.If():
                inner = [effect.branch(state, scope)]
            case control.Choice():
                inner = [effect.branches()[move].do for move in effect.open(state, scope)]
        if inner:
            more, also = max(lent(state, branch, (), scope) for branch in inner)
            symbols, blanks = symbols + more, blanks or also
    return symbols, blanks
