"""Each investigator's tracks, skills and cards."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from eldertable.games.death_may_die.adjusting import decks, naming
from eldertable.games.death_may_die.cards.models import FIRE, MAX_LEVEL
from eldertable.games.death_may_die.rules import actions, holding, sanity, tokens, wounds
from eldertable.games.death_may_die.rules.endings import threaten_elimination
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Held
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number
from eldertable.packs.language.effects import changes_within
from eldertable.packs.language.play import Scope

_UP_TO_NINE = range(10)


def subjects(position: DeathMayDiePosition) -> Iterator[Subject]:
    for seat, board in enumerate(position.investigators):
        controls = _Board(position, seat)
        listed = [controls.revival()] if board.fate else [*controls.tracks(), *controls.cards()]
        yield Subject("Investigators", naming.investigator(position, seat), listed)


class _Board:
    def __init__(self, position: DeathMayDiePosition, seat: int) -> None:
        self.position, self.seat = position, seat
        self.board, self.numbers = position.investigators[seat], position.pack.numbers

    def _id(self, part: str) -> str:
        return f"{self.seat}:{part}"

    def tracks(self) -> Iterator[Control]:
        position, board, numbers, id = self.position, self.board, self.numbers, self._id
        fatal, mad = numbers.fatal_wounds, numbers.madness_at
        ahead = dict.fromkeys(numbers.thresholds[board.thresholds :], "threshold") | {mad: "mad"}
        yield Control(id("space"), "Space", naming.spaces(position), self._place, board.space)
        yield number(
            id("wounds"), "Wounds", board.wounds, range(fatal + 1), self._wound, {fatal: "dead"}
        )
        stress = partial(self._move_marker, "stress")
        yield number(id("stress"), "Stress", board.stress, range(numbers.max_stress + 1), stress)
        yield number(id("sanity"), "Sanity lost", board.sanity, range(mad + 1), self._madden, ahead)
        for at, key in enumerate(position.pack.investigators[board.id].skill_keys):
            name, levels = position.pack.skills[key].name, range(1, MAX_LEVEL + 1)
            yield number(
                id(f"level:{key}"), name, board.levels[at], levels, partial(self._level, at)
            )
        dice = partial(setattr, board, "bonus_dice")
        yield number(id("dice"), "Green dice", board.bonus_dice, _UP_TO_NINE, dice)
        yield number(
            id("fire"), "Fire", tokens.fire_on(position, self.seat), _UP_TO_NINE, self._burn
        )
        if self.seat == position.active and position.phase == "actions":
            left = actions.actions_left(position)
            yield number(id("actions"), "Actions left", left, _UP_TO_NINE, self._allow_actions)

    def cards(self) -> Iterator[Control]:
        position, board, id = self.position, self.board, self._id
        others = {one.insanity for one in position.investigators} - {board.insanity}
        free = {id: one.name for id, one in position.pack.insanities.items() if id not in others}
        yield Control(id("insanity"), "Insanity card", free, self._deal_insanity, board.insanity)
        strike = partial(position.then, sanity.StrikeInsanity(self.seat))
        yield deeds(id("strike"), "Insanity", {"now": ("Let it strike", strike)})
        gains = naming.cards(position, decks.free_sides(position, self.seat))
        yield Control(
            id("gain"), "Gain a card", gains, partial(decks.give_side, position, self.seat)
        )
        for held in board.cards:
            yield from self._held(held)
        skills = position.pack.investigators[board.id].skill_keys
        for key in (*skills, position.pack.insanities[board.insanity].key, *board.card_keys):
            card = position.pack.cards[key]
            if any(change.what is What.MARKS for change in changes_within(card)):
                place = position.marks_key(Scope(key, self.seat))
                mark = partial(position.marks.__setitem__, place)
                marks = position.marks.get(place, 0)
                yield number(id(f"marks:{key}"), f"Marks on {card.name}", marks, range(21), mark)

    def _held(self, held: Held) -> Iterator[Control]:
        position, seat, key = self.position, self.seat, held.card
        side = position.pack.sides[key]
        offered: dict[str, tuple[str, Callable[[], object]]] = {
            "discard": ("Discard", partial(holding.discard, position, seat, key))
        }
        if side.other_side:
            offered["turn"] = "Turn over", partial(holding.flip, position, seat, key)
        for ally in naming.standing(position):
            if not holding.holds(position, ally, key):
                give = partial(holding.pass_on, position, seat, key, ally)
                offered[f"give:{ally}"] = f"Give to {naming.investigator(position, ally)}", give
        yield deeds(self._id(f"card:{key}"), side.name, offered)
        if side.health:
            id, hurt = self._id(f"wounds:{key}"), partial(self._wound_companion, key)
            yield number(id, f"Wounds on {side.name}", held.wounds, range(side.health), hurt)

    def revival(self) -> Control:
        return deeds(self._id("revive"), "Eliminated", {"now": ("Bring back", self._revive)})

    def _revive(self) -> None:
        board, numbers = self.board, self.numbers
        board.fate = None
        board.wounds = min(board.wounds, numbers.fatal_wounds - 1)
        board.sanity = min(board.sanity, numbers.madness_at - 1)
        self.position.abilities_changed()

    def _place(self, space: str) -> None:
        self.position.emit(events.Moved(RULE, self.board.id, self.board.space, space, True))
        self.board.space = space

    def _move_marker(self, track: events.Track, to: int) -> None:
        wounds.move_marker(self.position, RULE, self.seat, track, to - getattr(self.board, track))

    def _wound(self, to: int) -> None:
        self._move_marker("wounds", to)
        if to == self.numbers.fatal_wounds:
            threaten_elimination(self.position, Scope(RULE, self.seat), "killed")

    def _madden(self, to: int) -> None:
        """A threshold pays out if the marker lands on it. Those that it jumps count as reached."""
        position, board = self.position, self.board
        due = sanity.pays_out(position, self.seat, to)
        self._move_marker("sanity", to)
        board.thresholds = max(board.thresholds, sum(at <= to for at in self.numbers.thresholds))
        if to == self.numbers.madness_at:
            threaten_elimination(position, Scope(RULE, self.seat), "mad")
        elif due:
            position.thresholds_due += ((self.seat, to),)
            position.then(sanity.NextThreshold())

    def _level(self, at: int, level: int) -> None:
        self.board.levels = (*self.board.levels[:at], level, *self.board.levels[at + 1 :])
        self.position.abilities_changed()

    def _burn(self, fire: int) -> None:
        carried = self.position.carried_by(self.seat, FIRE)
        for token in carried[fire:]:
            tokens.to_reserve(self.position, token)
        tokens.CatchFire(RULE, self.seat).happen(self.position, fire - len(carried))

    def _allow_actions(self, left: int) -> None:
        position = self.position
        usual = actions.ACTIONS + position.bonus("actions", self.seat)
        position.actions_gained = left + position.actions_spent - usual

    def _deal_insanity(self, id: str) -> None:
        """A partner, if the card needs one, is the next investigator."""
        position, board = self.position, self.board
        board.insanity = id
        if position.pack.insanities[id].partner and board.partner is None:
            board.partner = (self.seat + 1) % len(position.investigators)
        position.abilities_changed()

    def _wound_companion(self, key: str, to: int) -> None:
        cards = [replace(one, wounds=to) if one.card == key else one for one in self.board.cards]
        self.position.set_cards(self.seat, cards)
