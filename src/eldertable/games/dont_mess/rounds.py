"""Setup, the four rounds and the end of the game."""

from functools import cache

from eldertable.games.dont_mess import events
from eldertable.games.dont_mess.state import (
    POOLS,
    ROUNDS,
    Hand,
    Investigation,
    Role,
    Row,
    full_deck,
    role_tokens,
)
from eldertable.kernel.chance import Chance
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Question, Step

DECLINE = "decline"


@cache
def claims(verb: str, hand_size: int) -> dict[str, Hand]:
    """Every hand that fits the size, true or not, by keys such as `declare:2+cthulhu`."""
    return {
        f"{verb}:{signs}{'+cthulhu' * cthulhu}": Hand(signs, cthulhu)
        for cthulhu in (False, True)
        for signs in range(hand_size + 1 - cthulhu)
    }


@cache
def declarations(hand_size: int, may_decline: bool) -> tuple[str, ...]:
    return (*claims("declare", hand_size), *[DECLINE] * may_decline)


@cache
def picks(owner: int, hand_size: int, revealed: tuple[int, ...]) -> tuple[str, ...]:
    """The moves that turn over one of a row's cards."""
    return tuple(f"reveal:{owner}:{place}" for place in range(hand_size) if place not in revealed)


@cache
def picked(move: str) -> tuple[int, int]:
    """The owner and the place in their row that `reveal:OWNER:PLACE` names."""
    _, owner, place = move.split(":")
    return int(owner), int(place)


def set_up(game: Game, chance: Chance) -> Investigation:
    pool = POOLS[game.options["roles"]][game.players]
    tokens = role_tokens(pool)
    chance.shuffle(tokens)
    state = Investigation(
        chance=chance,
        pool=pool,
        roles=tokens[: game.players],
        active=chance.below(game.players),
        stances=[{} for _ in range(game.players)],
    )
    for seat, role in enumerate(state.roles):
        state.emit(events.RoleDealt(seat, role))
    state.then(Deal())
    return state


class Deal(Step[Investigation], frozen=True):
    def run(self, state: Investigation) -> None:
        players = state.players
        if state.rounds:
            deck = [card for row in state.rows for card in row.face_down()]
        else:
            deck = full_deck(players)
        # One shuffle serves for the players' own as well: they are told counts, never places.
        state.chance.shuffle(deck)
        size, active = len(deck) // players, state.active
        cards = tuple(deck)
        rows = [Row(cards[top : top + size]) for top in range(0, len(cards), size)]
        state.rounds += (tuple(rows),)
        state.actions_left = players
        state.emit(events.RoundBegan(len(state.rounds), size, active))
        for seat, row in enumerate(rows):
            state.emit(events.HandDealt(seat, Hand.of(row.cards)))
        in_turn = [Declare((active + n) % players) for n in range(players)]
        state.then(*in_turn, Investigate(active))


class Declare(Question[Investigation], frozen=True):
    rule = "declaring"

    def moves(self, state: Investigation) -> tuple[str, ...]:
        return declarations(state.hand_size, len(state.rounds) > 1)

    def answer(self, state: Investigation, move: str) -> None:
        cards = state.rows[self.seat].cards
        hand = None if move == DECLINE else claims("declare", len(cards))[move]
        state.lay(self.seat, Row(cards, (), (hand,)))
        state.emit(events.Declared(self.seat, hand))


class Investigate(Question[Investigation], frozen=True):
    """The Active player's action."""

    rule = "investigating"

    def moves(self, state: Investigation) -> tuple[str, ...]:
        moves: list[str] = []
        size = state.hand_size
        for owner, row in enumerate(state.rows):
            if owner != self.seat:
                moves += picks(owner, size, row.revealed)
        return tuple(moves)

    def answer(self, state: Investigation, move: str) -> None:
        owner, place = picked(move)
        row = state.rows[owner]
        card = row.cards[place]
        state.lay(owner, Row(row.cards, (*row.revealed, place), row.declarations))
        state.signs_found += card == "elder-sign"
        state.actions_left -= 1
        state.active = owner
        state.advice.clear()
        state.emit(events.Revealed(self.seat, owner, place, card))

        if card == "cthulhu":
            end(state, "cultist", "cthulhu")
        elif card == "elder-sign" and state.signs_found == state.players:
            end(state, "investigator", "elder-signs")
        elif state.actions_left:
            state.then(Investigate(owner))
        elif len(state.rounds) < ROUNDS:
            state.then(Deal())
        else:
            end(state, "cultist", "time")


def end(state: Investigation, team: Role, ending: str) -> None:
    state.emit(events.Unmasked(tuple(state.roles)))
    state.finish((seat for seat, role in enumerate(state.roles) if role == team), ending)
