"""A table at one moment: its setup and its game. It never changes; the next replaces it."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from hashlib import blake2b, sha256
from importlib.metadata import version
from typing import Any, Self, TypeVar, cast

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from eldertable import games
from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.chance import Keyed, Seeded
from eldertable.kernel.events import Event, History
from eldertable.kernel.game import Game
from eldertable.kernel.options import Options
from eldertable.kernel.plugins.wording import Wording, count
from eldertable.kernel.position import Result
from eldertable.kernel.rules import Standings
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt
from eldertable.packs.mixing.mixes import Mix
from eldertable.tables.errors import Invalid, WrongState
from eldertable.tables.limits import Limits
from eldertable.tables.model import clocks, drafting
from eldertable.tables.model.drafting import Drafts
from eldertable.tables.model.entries import Status
from eldertable.tables.model.house_rules import Aid, HouseRules, offered_aids
from eldertable.tables.model.seats import naming
from eldertable.tables.model.seats.seating import Seating

T = TypeVar("T")

_NOBODY = -1


class Finished(Struct, frozen=True):
    """An earlier game at the table."""

    game_number: int
    winners: tuple[str, ...]
    text: str


class Proposal(Struct, frozen=True):
    """To go back to just before a line of the log."""

    version: int
    agreed: tuple[int, ...]


class ProposedAdjustment(Struct, frozen=True):
    id: int
    seat: int
    """One of the proposer's."""
    control: str
    value: str
    change: str
    """In words. It is made only if it would still do just that."""
    agreed: tuple[int, ...]


class Sandbox(Struct, frozen=True):
    """The card that the table was opened to try."""

    card: str
    name: str
    left_out: tuple[str, ...] = ()
    """The names of the draft's cards that were too broken to play."""


class HandoverRequest(Struct, frozen=True):
    """A change of seats that waits for people to agree."""

    id: int
    seat: int
    asker: int
    to: int | None
    """None for a bot."""
    bot: str | None
    """That bot's level."""
    agreed: tuple[int, ...]
    awaited: tuple[int, ...]


class SeatRequest(Struct, frozen=True):
    """Someone says that they are one of the table's people, and have lost their token."""

    id: int
    person: int
    token_hash: str
    """Of the token that is the person's once the request is granted."""
    number: str
    """Shown to the asker and to those who decide, so that two askers cannot be mixed up."""
    asker: int | None = None
    """Who the asker has been at the table meanwhile, if anyone."""
    agreed: tuple[int, ...] = ()


class Setup(Struct, frozen=True):
    """All that is stored of a table, apart from the game in progress."""

    game: str
    options: dict[str, Any]
    """Only those that were chosen, so that the defaults can follow the player count."""
    seating: Seating
    game_number: int = 0
    results: tuple[Result, ...] = ()
    """The earlier games of the series."""
    drafts: Drafts = ()
    finished: tuple[Finished, ...] = ()
    house_rules: HouseRules = HouseRules()
    proposal: Proposal | None = None
    rewinds: int = 0
    """In the current game."""
    begun_by: str = "eldertable 0.1.0"
    """The version that began the game. A later one's rules may play its moves otherwise."""
    handover: HandoverRequest | None = None
    seat_requests: tuple[SeatRequest, ...] = ()
    lineup: tuple[str, ...] = ()
    """The names that `results` belong to, while the lobby's seats have others."""
    deadlines: dict[str, float] = {}
    """When a long clock runs out on each prompt, in seconds since 1970."""
    adjustment: ProposedAdjustment | None = None
    free_hands: bool = False
    """All have agreed to an adjustment for the card that is being carried out by hand."""
    sandbox: Sandbox | None = None
    mix: Mix | None = None
    """What the table's pack has from the shelf."""


@contextmanager
def checking() -> Iterator[None]:
    """Turn the engine's `ValueError` about a game, option, bot or move into a refusal."""
    try:
        yield
    except ValueError as error:
        raise Invalid(str(error)) from error


class TableState(Struct, frozen=True, dict=True):
    setup: Setup
    game: Game
    game_state: State | None = None
    """None in the lobby."""

    @property
    def seating(self) -> Seating:
        return self.setup.seating

    @property
    def status(self) -> Status:
        if self.game_state is None:
            return "lobby"
        return "playing" if self.game_state.position.result is None else "over"

    @property
    def people_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seating.seats) if not seat.bot)

    @property
    def has_secrets(self) -> bool:
        """Whether each seat of this game is told things that the others must not learn."""
        return not (self.game.rules.same_view or self.game.rules.cooperative)

    @property
    def has_passing_secrets(self) -> bool:
        """Whether a seat has seen a card that the others have not. Teammates may tell of it."""
        return self.game_state is not None and self.game_state.position.has_secrets

    @property
    def hides_roles(self) -> bool:
        """Whether it has secrets now."""
        return self.has_secrets and self.status == "playing"

    def needs_curtain(self, person: int | None) -> bool:
        """Not for a buried card, which may stay secret all game. The device does not show it."""
        seats = self.seating.on_device(person)
        if self.has_secrets or self.game_state is None:
            return self.has_secrets and len(seats) > 1
        position = self.game_state.position
        return not (position.knows_alike(seats) or position.secrets_are_buried(seats))

    def view_on_device(self, person: int | None, seat: int | None) -> Raw:
        """With no curtain, it holds nothing that only some at the device know."""
        assert self.game_state is not None
        alike = self.game_state.position.knows_alike(self.seating.on_device(person))
        return self.view(seat if alike or self.needs_curtain(person) else None)

    def wording(self) -> Wording[Any]:
        return self.cached(TableState._wording)

    def _wording(self) -> Wording[Any]:
        return self.game.wording(self.seating.names())

    def cached(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, worked out once. It must not read the drafts."""
        key = compute, arguments
        if key not in self._cache:
            self._cache[key] = compute(self, *arguments)
        return cast(T, self._cache[key])

    @cached_property
    def _cache(self) -> dict[Hashable, object]:
        return {}

    def view(self, seat: int | None) -> Raw:
        """As JSON. Cached only where several callers see the same."""
        if seat is None or (self.game.rules.same_view and not self.has_passing_secrets):
            return self.cached(TableState._view, None)
        return self._view(seat)

    def _view(self, seat: int | None) -> Raw:
        assert self.game_state is not None
        return Raw(json.encode(self.game.rules.view(self.game_state.position, seat)))

    def prompts(self) -> Mapping[str, Prompt]:
        """The prompts that can be answered now, by their ids."""
        if self.game_state is None:
            return {}
        asked = map(self.game_state.position.prompt_for, range(self.game.players))
        return {f"{self.setup.game_number}.{prompt.id}": prompt for prompt in asked if prompt}

    def awaited(self, *, bots: bool) -> Mapping[str, Prompt]:
        """The prompts for which the game waits: either the bots' or the people's."""
        waiting = self.game_state.waiting if self.game_state else []
        seats = [seat for seat in waiting if bool(self.seating.seats[seat].bot) == bots]
        return {
            id: prompt for id, prompt in self.prompts().items() if prompt.question.seat in seats
        }

    def standings(self) -> Standings | None:
        series = self.game.rules.series
        return series.standings(self.game.players, self._results()) if series else None

    def aids(self) -> dict[Aid, bool]:
        """The kinds of advice that the game has, and whether the host allows each."""
        return {aid: getattr(self.setup.house_rules, aid) for aid in offered_aids(self.game.rules)}

    def ending(self) -> str:
        assert self.game_state is not None
        return ending_of(self.game_state, self.wording(), self.setup.rewinds)

    def with_setup(self, **changes: Any) -> Self:
        return replace(self, setup=replace(self.setup, **changes))

    def why_not_playing(self) -> str | None:
        if self.game_state is None:
            return "The game has not begun."
        return "The game is over." if self.game_state.position.result else None

    def playing(self) -> State:
        """The game in progress. Raises `WrongState` if there is none."""
        if reason := self.why_not_playing():
            raise WrongState(reason)
        assert self.game_state is not None
        return self.game_state

    def check_lobby(self) -> None:
        if self.game_state is not None:
            raise WrongState("The game has already begun.")

    def with_seating(self, seating: Seating) -> Self:
        setup = replace(self.setup, seating=seating)
        if self.game_state is None and setup.results:
            # A series is scored by seat, so it goes on only if the same names sit down again.
            lineup = setup.lineup or tuple(self.seating.names())
            setup = replace(setup, lineup=() if list(lineup) == seating.names() else lineup)
        return replace(self, setup=setup)

    def with_new_names(self, seating: Seating) -> Self:
        """The same people sit in the same seats, so a series goes on."""
        renamed = dict(zip(self.seating.names(), seating.names(), strict=True))
        lineup = tuple(renamed.get(name, name) for name in self.setup.lineup)
        return self.with_setup(seating=seating, lineup=lineup)

    def without_requests_for(self, person: int) -> Self:
        requests = tuple(one for one in self.setup.seat_requests if one.person != person)
        return self.with_setup(seat_requests=requests)

    def with_deadlines(self, before: "TableState", now: float, *, same_turn: bool) -> Self:
        """A long clock starts on each new question, and afresh on all if it was changed.

        In the `same_turn`, whoever is out of time gets no more, or one turn could take weeks.
        """
        clock = self.setup.house_rules.clock
        kept = before.setup.deadlines if clock == before.setup.house_rules.clock else {}
        asked = self.awaited(bots=False) if clocks.is_long(clock) else {}
        earlier = before.prompts() if kept and same_turn else {}
        late = {
            prompt.question.seat: kept[id]
            for id, prompt in earlier.items()
            if id in kept and kept[id] <= now
        }
        deadlines = {
            id: kept.get(id, late.get(prompt.question.seat, now + clock))
            for id, prompt in asked.items()
        }
        return self if deadlines == self.setup.deadlines else self.with_setup(deadlines=deadlines)

    def with_state(self, state: State, drafts: Drafts) -> tuple[Self, list[Event]]:
        """Drafts that no longer fit are dropped. Bots, who see none, are told by table talk."""
        if not drafts and not self.setup.drafts:
            return replace(self, game_state=state), []
        kept = drafting.sketch(state, drafts).drafts
        said = drafting.tell_bots(state, self.setup.drafts, kept) if self.seating.has_bots else []
        return replace(self.with_setup(drafts=kept), game_state=state), said

    def with_drafts(self, drafts: Drafts) -> Self:
        """It keeps this state's cache, because previews are slow and drafts do not alter them."""
        redrafted = self.with_setup(drafts=drafts)
        redrafted._cache.update(self._cache)
        return redrafted

    def return_to(self, state: State) -> Self:
        """At an earlier point of the game, with the drafts that still fit."""
        drafts = self.setup.drafts and drafting.sketch(state, self.setup.drafts).drafts
        return replace(self.with_setup(drafts=drafts), game_state=state)

    def configure(self, players: int | None, options: Options) -> Self:
        players = self.game.players if players is None else players
        with checking():
            offered = games.load(self.game.id, players, {}, self.game.pack).offered
            kept = self.setup.options
            chosen = {o.name: kept[o.name] for o in offered if o.allows(kept.get(o.name))}
            chosen.update(options)
            game = games.load(self.game.id, players, chosen, self.game.pack)
        table_state = self.with_seating(self.seating.resize(players))
        return replace(table_state, setup=replace(table_state.setup, options=chosen), game=game)

    def begin(self, chance: Keyed, limits: Limits) -> Self:
        self.game.step_limit = limits.steps
        seating = self.seating.with_notices_cleared()
        for seat in seating.free_seats():
            seating = seating.with_bot(seat, "standard", limits, filler=True)
        number = self.setup.game_number + 1
        setup = replace(self.setup, seating=seating, game_number=number, begun_by=engine())
        setup = replace(setup, results=self._results(), lineup=())
        seated = replace(self, setup=setup)
        return replace(seated, game_state=self.game.begin(chance, seated.people_seats))

    def next_lobby(self, limits: Limits) -> Self:
        """The lobby after a finished game, ready for the next of the series."""
        if self.game_state is None or self.game_state.result is None:
            raise WrongState("A rematch has to wait until the game is over.")
        if self.setup.sandbox:
            raise WrongState("A sandbox has no rematch. Start it over instead.")
        series, standings = self.game.rules.series, self.standings()
        results = self._results() if standings and not standings.champions else ()
        winners = tuple(self.seating.names()[seat] for seat in self.game_state.result.winners)
        done = Finished(self.setup.game_number, winners, self.ending())
        finished = (*self.setup.finished, done)
        lobby = self.with_setup(results=results, finished=finished, proposal=None, rewinds=0)
        seating = naming.with_owners_names(self.seating.without_earlier_holders(), limits)
        lobby = lobby.with_setup(seating=seating.with_removals_forgotten(), handover=None)
        lobby = replace(lobby.with_setup(adjustment=None, free_hands=False), game_state=None)
        options = series.next_options(self.game, self.game_state.result) if series else {}
        return lobby.configure(None, options)

    def _results(self) -> tuple[Result, ...]:
        if self.setup.lineup:
            return ()
        latest = self.game_state.result if self.game_state else None
        return (*self.setup.results, latest) if latest else self.setup.results


@cache
def engine() -> str:
    return f"eldertable {version('eldertable')}"


def ending_of(state: State, wording: Wording[Any], rewinds: int) -> str:
    """How the game ended, and any liberties that its players took."""
    sentences = [wording.outcome(state.position)]
    if rewinds:
        sentences.append(f"The table agreed to {count(rewinds, 'rewind')}.")
    if made := adjustments.count(state):
        sentences.append(f"The game was adjusted by hand {count(made, 'time')}.")
    return " ".join(sentences)


def seed_hash(key: bytes) -> str:
    """Shown before the first move, so that the dice cannot be changed afterwards."""
    return sha256(key).hexdigest()


def secret_chance(state: State) -> Keyed:
    chance = state.position.chance
    assert isinstance(chance, Keyed)
    return chance


def secret_seed(state: State, purpose: bytes) -> int:
    """A seed derived from the game's secret key. It reveals nothing about the dice."""
    return int.from_bytes(blake2b(purpose, key=secret_chance(state).key, digest_size=8).digest())


def known_to(state: State, seat: int | None, seed: int = 0) -> State:
    """The game with other dice, and with all that a seat or a spectator cannot see dealt anew."""
    position = state.position.copy()
    position.chance = Seeded.of("known", seed)
    position.history = History((), position.history, _NOBODY if seat is None else seat)
    state.game.rules.redeal(position, seat)
    return State(state.game, position)
