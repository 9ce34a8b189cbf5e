"""Lints a pack that loads, and plays trial games to find cards that loop or never work."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count, cycle
from math import inf
from time import monotonic
from typing import Any

import msgspec

from eldertable import games
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove, quoted
from eldertable.kernel.game import Game
from eldertable.kernel.state import State
from eldertable.packs.building import CardPack, trail_of
from eldertable.packs.language.abilities import Ability
from eldertable.packs.problems import Problem, Trail
from eldertable.packs.reading.source import Source
from eldertable.packs.tools.assumptions import assume
from eldertable.packs.tools.causes import explain_idle
from eldertable.packs.tools.coverage import Coverage
from eldertable.packs.tools.trials import Part, any_kind, parts_of

PATIENCE = 600
"""The search ends once this many trials in a row have shown nothing new."""
_FEWEST_ROUNDS = 10
_FEWEST_TRIALS = 120
"""A loop may need two cards to meet, so a small pack is played on after all has fired."""
_MOST_MOVES = 3_000
_MOST_LOOPS = 3
"""Each runs to the step limit, and one card can make every trial loop."""
_PLAYERS = (3, 2)


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)
    """What would stop a game."""
    warnings: list[Problem] = field(default_factory=list)
    games: int = 0
    """How many trial games were played."""
    assumed: list[str] = field(default_factory=list)
    """The addresses of the parts that worked only once something rare was brought about."""


def try_out(pack: CardPack[Any], seconds: float = inf, patience: int = PATIENCE) -> Findings:
    """Lint a pack's own cards, then play them. With enough time, the result is deterministic."""
    findings, linted = Findings(warnings=[*pack.source.warnings]), set()
    for trail, cause in pack.design_tools().lint(pack):
        if not pack.source.is_borrowed(trail):
            findings.warnings.append(pack.source.problem(trail, cause))
            linted.add(trail)
    try:
        _Trials(pack, linted, findings, monotonic() + seconds).play(patience)
    except _Stopped as stop:
        cause = f"Not every card was tried, because {stop}."
        findings.warnings.append(pack.source.problem((), cause))
    findings.warnings = list(dict.fromkeys(findings.warnings))
    return findings


class _Stopped(Exception):
    """The message says why the trials cannot go on."""


class _Trials:
    def __init__(
        self, pack: CardPack[Any], linted: set[Trail], findings: Findings, deadline: float
    ) -> None:
        self._pack, self._findings, self._deadline = pack, findings, deadline
        self._copy = copy = type(pack)(Source(msgspec.json.decode(pack.json)))
        self._trial_class = pack.design_tools().trial
        self._coverage = Coverage(copy, self._trial_class.trace)
        self._load = cache(self._game)
        self._parts = {
            key: parts
            for key, card in copy.cards.items()
            if (parts := [*parts_of(card)])
            and not pack.source.is_borrowed(trail_of(parts[0].address))
        }
        self._card_of = {part.address: key for key, own in self._parts.items() for part in own}
        self._unseen = {key: [part.address for part in own] for key, own in self._parts.items()}
        self._loops = 0
        self._assuming = False
        self._reported = {
            key for key, own in self._parts.items() if trail_of(own[0].address)[:2] in linted
        }
        """Cards that loop, or that were warned of as a whole. Nothing more is said of them."""

    def play(self, patience: int) -> None:
        tries = self._search(0, patience)
        for attempt, key in enumerate(cycle(self._parts), tries):
            if self._findings.games >= _FEWEST_TRIALS:
                break
            self._play_trial(key, attempt, lambda: False)
        self._whole_games()
        tries = self._search_assuming(tries, patience)
        for key in self._parts:
            for part in self._idle(key):
                self._warn_of(key, part, tries)

    def _search_assuming(self, tries: int, patience: int) -> int:
        """Search again with rare conditions assumed, so that they cause no false warning."""
        seen, most = self._coverage.seen, partial(self._trial_class.most, self._copy)
        unseen = [address for address in self._card_of if address not in seen]
        for key in self._unseen:
            waiting = [f"{address}." for address in unseen if self._card_of[address] == key]
            for part in self._parts[key]:
                if any(address.startswith(f"{part.address}.") for address in waiting):
                    assume(part.model, most, partial(self._coin_flip, part.address))
        self._assuming = True
        tries = self._search(tries, patience // 2)
        self._findings.assumed = [address for address in unseen if address in seen]
        return tries

    def _coin_flip(self, address: str, *_: object) -> bool:
        """The same all through one trial, so that a move that was offered can be made."""
        return bool(Seeded.of(address, self._findings.games).below(2))

    def _search(self, tries: int, patience: int) -> int:
        """Returns how often each card that is left has been tried."""
        fruitless, fewest = 0, tries + _FEWEST_ROUNDS
        while self._unseen and (fruitless < patience or tries < fewest):
            for key in list(self._unseen):
                if not self._is_done(key):
                    known = len(self._coverage.seen)
                    self._play_trial(key, tries, partial(self._is_done, key))
                    fruitless = 0 if len(self._coverage.seen) > known else fruitless + 1
            tries += 1
        return tries

    def _game(self, **options: Any) -> Game:
        *preferred, fewest = _PLAYERS
        for players in preferred:
            try:
                return games.load(self._copy.game, players, options, self._copy)
            except ValueError:
                continue  # The pack has too few investigators.
        return games.load(self._copy.game, fewest, options, self._copy)

    def _is_done(self, key: str) -> bool:
        """Whether every part of a card has worked, or the card has been reported."""
        unseen, seen = self._unseen.get(key, []), self._coverage.seen
        while unseen and unseen[-1] in seen:
            unseen.pop()
        if not unseen or key in self._reported:
            self._unseen.pop(key, None)
        return key not in self._unseen

    def _aim(self, key: str, attempt: int) -> Ability | None:
        """An ability of the card in which something has yet to work, or else any of them."""
        abilities, seen = self._copy.abilities, self._coverage.seen
        own = [part.address for part in self._parts[key] if part.address in abilities]
        unseen = [f"{address}." for address in self._unseen.get(key, ()) if address not in seen]
        wanting = [one for one in own if any(part.startswith(f"{one}.") for part in unseen)]
        aims = wanting or own
        return abilities[aims[attempt % len(aims)]] if aims else None

    def _play_trial(self, key: str, attempt: int, enough: Callable[[], bool]) -> None:
        def play() -> None:
            card, chance = self._copy.cards[key], Seeded.of(key, attempt)
            trial = self._trial_class(self._load, card, chance, self._aim(key, attempt))
            if self._assuming:
                trial.force()
            state = State(self._load(), trial.position)
            self._play(state, trial.choose, lambda: trial.over() or enough())

        self._run_guarded(play, quoted(self._copy.cards[key].name))

    def _whole_games(self) -> None:
        """One from setup to its end for each episode, mode or other choice of the table's."""
        for option in self._load().offered:
            for choice in option.choices if option.seat is None else ():
                try:
                    game = self._load(**{option.name: choice.value})
                except ValueError:
                    continue  # The lobby says why it cannot be chosen.
                self._run_guarded(partial(self._whole_game, game), quoted(choice.label))

    def _whole_game(self, game: Game) -> None:
        chance = Seeded.of("whole game", self._findings.games)
        state = State(game, game.rules.set_up(game, chance.copy()))
        self._play(state, lambda _, moves: any_kind(moves, chance), lambda: False)

    def _play(
        self, state: State, choose: Callable[[int, Any], str], over: Callable[[], bool]
    ) -> None:
        """It plays on the position itself, since nothing here needs to be rolled back."""
        position = state.position
        self._coverage.record(position.run())
        for moves in count():
            if position.result or over():
                self._coverage.finish(position)
                return
            if monotonic() > self._deadline:
                raise _Stopped("the time ran out")
            if moves == _MOST_MOVES:
                # Without a busy effect, it is only that nothing threatens the players.
                if max(self._coverage.busy.values(), default=0) > _MOST_MOVES // 6:
                    raise EndlessMove
                return
            seat = state.waiting[0]
            prompt = position.prompt_for(seat)
            assert prompt
            self._coverage.record(position.answer(prompt, choose(seat, prompt.moves)))

    def _run_guarded(self, trial: Callable[[], None], what: str) -> None:
        self._findings.games += 1
        self._coverage.begin()
        try:
            trial()
        except EndlessMove:
            if not self._assuming:  # An assumed condition may be the one that would end the loop.
                self._report_loop()
            self._loops += 1
            if self._loops == _MOST_LOOPS:
                raise _Stopped("the trial games kept looping") from None
        except _Stopped:
            raise
        except Exception as fault:
            # A pack can ask for what no starter card does, and its author needs a sentence.
            raise _Stopped(
                f"a trial game with {what} met a fault of Elder Table's own: {quoted(fault)}"
            ) from fault

    def _report_loop(self) -> None:
        busy = (address for address, _ in self._coverage.busy.most_common())
        address = next((address for address in busy if address in self._card_of), None)
        if address is None:
            cause = "A trial game never ended."
            self._findings.problems.append(self._pack.source.problem((), cause))
        elif (key := self._card_of[address]) not in self._reported:
            self._reported.add(key)
            cause = (
                f"{quoted(self._copy.cards[key].name)} loops: in a trial game this resolved "
                f"{self._coverage.busy[address]:,} times without an end. If it sets itself off, "
                "give the ability a `once_per`."
            )
            self._findings.problems.append(self._pack.source.problem(trail_of(address), cause))

    def _idle(self, key: str) -> list[Part]:
        """The outermost parts of a card that have never worked."""
        idle: list[Part] = []
        for part in self._parts[key] if key not in self._reported else ():
            within_another = any(part.address.startswith(f"{one.address}.") for one in idle)
            if part.address not in self._coverage.seen and not within_another:
                idle.append(part)
        return idle

    def _warn_of(self, key: str, part: Part, tries: int) -> None:
        card = self._pack.cards[key]  # `assume` may have altered the copy's text.
        [text] = (own.text() for own in parts_of(card) if own.address == part.address)
        cause = (
            f"In {tries} trial games with {quoted(card.name)}, "
            f"{explain_idle(self._pack, self._coverage, part.address)}, "
            f"so this never did anything: {' '.join(text.split()).rstrip('.')}."
        )
        self._findings.warnings.append(self._pack.source.problem(trail_of(part.address), cause))
