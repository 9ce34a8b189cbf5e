"""The whole game at one moment.

A deck is the cards that are left in it and a draw picks one at random, which no player can tell
from a shuffle. Face-down tokens get their identity in the same way. So nothing is hidden but the
`placed` cards that an investigator has looked at.
"""

from collections.abc import Mapping, MutableMapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Self

from msgspec import field
from msgspec.structs import replace

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.models import (
    Colour,
    EnemyKind,
    Insanity,
    Side,
    Skill,
    Stage,
    TokenKind,
)
from eldertable.games.death_may_die.cards.pairing import MapGraph, Pairing, Passage
from eldertable.games.death_may_die.state.events import RitualDisrupted
from eldertable.games.death_may_die.state.in_play import InPlay, Results
from eldertable.games.death_may_die.state.pieces import (
    Bound,
    Enemy,
    Held,
    Investigator,
    Roll,
    Token,
    kind_of,
)
from eldertable.kernel.position import Outline
from eldertable.packs.language.play import CardPosition, Reaction, Scope

Phase = Literal["setup", "actions", "mythos", "investigate", "fight", "end-of-turn"]
_NOT_YET: Any = None


@cache
def _round_the_table(seats: int, first: int) -> tuple[int, ...]:
    return tuple((first + step) % seats for step in range(seats))


class DeathMayDiePosition(CardPosition, kw_only=True):
    if TYPE_CHECKING:
        pack: BoxSet

    episode: str
    elder_one: str
    mode: str
    investigators: list[Investigator]
    enemies: dict[str, Enemy] = {}
    tokens: dict[str, Token] = {}
    locked: tuple[Passage, ...] = ()
    moved_gates: tuple[tuple[Colour, str], ...] = ()
    """Each Gate that the players have moved by hand, with its space."""
    face_down: dict[str, tuple[str, ...]] = {}
    """For each kind of face-down token, the identities that have not been seen."""
    counters: dict[str, int] = {}
    marks: dict[str, int] = {}
    """Counters on cards."""

    mythos_deck: list[str]
    mythos_discards: tuple[str, ...] = ()
    discovery_deck: list[str]
    resolving: tuple[str, ...] = ()
    """Mythos and Discovery cards that were drawn and are not yet done, the latest last."""
    bound_for: dict[int, Bound] = {}
    """Those of them that will be buried or stored, by their index."""

    track: int = 1
    """The Elder One's space on the Summoning track, and later the Progression token's."""
    stage: int = 1
    disrupted: bool = False
    felled_by: tuple[str, ...] = ()
    """The cards that have defeated a stage, and are still resolving."""

    turn: int = 0
    active: int
    phase: Phase = "setup"
    actions_spent: int = 0
    actions_gained: int = 0
    free_runs_spent: int = 0
    free_actions_spent: dict[str, int] = {}
    """Other than Runs, by the ability that gave them."""
    free_rerolls_spent: dict[str, int] = {}
    """By the ability that gave them, and the seat."""
    arrivals: tuple[str, ...] = ()
    """The figures summoned this turn, in order. One may have the id of another that died."""
    holding_cards: bool = False
    """The active player does not want to be asked about using cards again this turn."""
    roll: Roll | None = None
    taken_attack: tuple[str, int] | None = None
    """The enemy and the seat, while an attack that was taken for an ally resolves."""
    thresholds_due: tuple[tuple[int, int], ...] = ()
    """Seats, each with the threshold that it reached. The first is being resolved."""
    in_threshold: bool = False

    # These follow from the rest, so they are not saved.
    pairing: Pairing = field(default=_NOT_YET, name="_pairing")
    graph: MapGraph = field(default=_NOT_YET, name="_graph")
    _in_play: MutableMapping[int, InPlay] = {}
    """By seat. Copies share it, and fill it in for each other, until their abilities differ."""
    _ritual_stood: Mapping[str, Token] | None = None
    """The tokens as they lay at the last check, if nothing else can disrupt the ritual."""
    passes_tried: MutableMapping[bytes, int] = field(default_factory=dict, name="_passes_tried")
    """What the search for losses has found, by a digest of each position. All copies share it."""

    def __post_init__(self) -> None:
        self.pairing = self.pack.pairings[self.episode, self.elder_one]
        self.set_locks(self.locked)

    # The table.

    def set_locks(self, locked: tuple[Passage, ...]) -> None:
        self.locked, self.graph = locked, self.pairing.graph(locked)

    @property
    def gates(self) -> Mapping[Colour, str]:
        printed = self.pairing.gates
        return printed | dict(self.moved_gates) if self.moved_gates else printed

    @property
    def summoned(self) -> bool:
        return self.stage > 1

    @property
    def revealed_stages(self) -> tuple[Stage, ...]:
        return self.pairing.elder_one.stages[: self.stage]

    @property
    def summoning_symbols(self) -> int:
        return sum(card in self.pack.summoning for card in self.mythos_discards)

    @property
    def symbols_drawn(self) -> int:
        """Those in the discards, and on any card that is bound for them."""
        coming = [card for at, card in enumerate(self.resolving) if at not in self.bound_for]
        return self.summoning_symbols + sum(card in self.pack.summoning for card in coming)

    def outline(self) -> Outline:
        pack = self.pack
        setting = {
            "Episode": pack.episodes[self.episode].name,
            "Elder One": pack.elder_ones[self.elder_one].name,
        }
        team = tuple(pack.investigators[one.id].name for one in self.investigators)
        return Outline(self.turn, "turn", setting, team)

    def clockwise(self) -> list[int]:
        """The seats still in the game, from the active one."""
        team = self.investigators
        return [seat for seat in _round_the_table(len(team), self.active) if not team[seat].fate]

    def enemies_at(self, space: str) -> list[str]:
        return [figure for figure, enemy in self.enemies.items() if enemy.space == space]

    def tokens_at(self, space: str, kind: str) -> list[str]:
        return [id for id, t in self.tokens.items() if t.space == space and t.kind == kind]

    def carried_by(self, seat: int, kind: str) -> list[str]:
        return [id for id, t in self.tokens.items() if t.carrier == seat and t.kind == kind]

    def is_safe(self, seat: int) -> bool:
        return not self.enemies_at(self.investigators[seat].space)

    def company(self, seat: int) -> list[int]:
        """The other investigators in the seat's space."""
        team = self.investigators
        space, order = team[seat].space, _round_the_table(len(team), self.active)
        return [s for s in order if s != seat and team[s].space == space and not team[s].fate]

    def holder_of(self, card: str, scope: Scope) -> int | None:
        """Several investigators can have one status, and then yours is meant."""
        for seat in (scope.you, *range(len(self.investigators))):
            for held in self.investigators[seat].cards:
                if held.card == card:
                    return seat
        return None

    def skill_levels(self, seat: int) -> dict[str, int]:
        """Earned levels and those that cards lend, by the skill's key."""
        board = self.investigators[seat]
        return self.pack.ability_lists.skill_levels(board.id, board.levels, board.card_keys)

    def set_cards(self, seat: int, cards: Sequence[Held]) -> None:
        self.investigators[seat].cards = tuple(cards)
        self.abilities_changed()

    # Abilities.

    def in_play(self, seat: int) -> InPlay:
        if seat not in self._in_play:
            self._in_play[seat] = InPlay(self, seat)
        return self._in_play[seat]

    def ability_indexes(self) -> Sequence[InPlay]:
        return [self.in_play(seat) for seat in range(len(self.investigators))]

    def abilities_changed(self) -> None:
        """Call after a change of cards, levels, stage or who is in the game."""
        self._in_play = {}

    def bonus(
        self, name: str, seat: int, it: str | None = None, roll: str = "", shown: Results = ()
    ) -> int:
        in_play = self._in_play.get(seat) or self.in_play(seat)
        return in_play.bonus(self, name, it, roll, shown) if name in in_play.topics else 0

    def cannot(self, action: str, seat: int, it: str | None = None, card: str = "") -> str | None:
        """The key of a card that forbids it, if one does. `card` is an episode action."""
        in_play, topic = self._in_play.get(seat) or self.in_play(seat), "cannot " + action
        if topic not in in_play.topics:
            return None
        found = in_play.applying(self, topic, self.scope_for(card or topic, seat, it))
        return found[0][1].source if found else None

    def hears(self, topic: str, seat: int) -> bool:
        """Whether any ability on it concerns the seat. For most topics none does."""
        return topic in (self._in_play.get(seat) or self.in_play(seat)).topics

    def scope_for(self, source: str, seat: int, it: str | None = None, number: int = 0) -> Scope:
        return Scope(source, seat, None, it, it and self.space_of(it), None, number)

    def harm_scope(self, scope: Scope) -> Scope:
        """For a card's harm to an investigator, which is from `it` only if the card is its own."""
        if scope.it is None:
            return scope
        card = self.pack.cards.get(scope.source)
        own = isinstance(card, EnemyKind | TokenKind) and kind_of(scope.it) == card.id
        stages = isinstance(card, Stage) and scope.it == self.elder_one
        return scope if own or stages else replace(scope, it=None, there=None)

    def wounds_on(self, thing: str) -> int:
        """On an enemy, a token, an investigator or a Companion."""
        if piece := self.enemies.get(thing) or self.tokens.get(thing):
            return piece.wounds
        for board in self.investigators:
            if board.id == thing:
                return board.wounds
            for held in board.cards:
                if held.card == thing:
                    return held.wounds
        return 0

    def space_of(self, thing: str) -> str | None:
        if enemy := self.enemies.get(thing):
            return enemy.space
        if token := self.tokens.get(thing):
            return token.space if token.carrier is None else self.investigators[token.carrier].space
        if thing in self.pairing.spaces:
            return thing
        for investigator in self.investigators:
            if investigator.id == thing:
                return investigator.space
        return None

    # What the effect language asks.

    def leader(self) -> int:
        return self.active

    def seat_of(self, thing: str) -> int | None:
        for seat, investigator in enumerate(self.investigators):
            if investigator.id == thing and not investigator.fate:
                return seat
        return None

    def place_of(self, thing: str | None, scope: Scope) -> str | None:
        if thing is None:
            return None
        if space := self.space_of(thing):
            return space
        if (holder := self.holder_of(thing, scope)) is not None:
            return self.investigators[holder].space
        return scope.there if thing == scope.it else None

    def reactions(self, window: str, scope: Scope) -> Sequence[Reaction]:
        in_play = self._in_play.get(scope.you) or self.in_play(scope.you)
        return in_play.reactions(self, window, scope) if window in in_play.topics else ()

    def in_force(self, scope: Scope, ability: str) -> bool:
        # What an effect has triggered still resolves for someone whom that effect eliminated.
        if scope.source not in self.pack.sides or self.investigators[scope.you].fate:
            return True
        return self.holder_of(scope.source, scope) == scope.you

    def likeness(self, thing: str) -> object:
        return self.enemies.get(thing) or self.tokens.get(thing) or thing

    def owner_of_use(self, scope: Scope, ability: str) -> object:
        card = self.pack.cards.get(scope.source)
        if isinstance(card, TokenKind):
            return scope.you if any(one.address == ability for one in card.carried) else scope.it
        return self._owner(scope)

    def _owner(self, scope: Scope) -> object:
        card = self.pack.cards.get(scope.source)
        personal = isinstance(card, Skill | Insanity) or (
            isinstance(card, Side) and card.type == "condition"
        )
        return scope.you if personal else scope.it if isinstance(card, EnemyKind) else ""

    def refund(self, thrifty: Self) -> None:
        super().refund(thrifty)
        for board, other in zip(self.investigators, thrifty.investigators, strict=True):
            board.stress = min(board.stress, other.stress)

    def forget(self, piece: str) -> None:
        """A piece from the reserve is a new one, so nothing has been used by it or on it."""
        if self.used:
            self.used = {u: n for u, n in self.used.items() if not u.endswith(f"@{piece}")}

    def marks_key(self, scope: Scope) -> str:
        return f"{scope.source}@{self._owner(scope)}"

    def after_effect(self) -> None:
        if self.disrupted or self.tokens == self._ritual_stood or self.phase == "setup":
            return
        episode = self.pairing.episode
        if episode.disrupted_when.holds(self, Scope(episode.key, self.active)):
            self.disrupted = True
            self.emit(RitualDisrupted())
        elif self.pairing.ritual_of_tokens:
            self._ritual_stood = self.tokens.copy()
