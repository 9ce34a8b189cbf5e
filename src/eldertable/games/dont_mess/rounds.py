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
        size = len(deck) // players
        state.rounds.append([Row(deck[seat * size : (seat + 1) * size]) for seat in range(players)])
        state.actions_left = players
        state.emit(events.RoundBegan(len(state.rounds), size, state.active))
        for seat, row in enumerate(state.rows):
            state.emit(events.HandDealt(seat, Hand.of(row.cards)))
        in_turn = [Declare((state.active + n) % players) for n in range(players)]
        state.then(*in_turn, Investigate(state.active))


class Declare(Question[Investigation], frozen=True):
    rule = "declaring"

    def moves(self, state: Investigation) -> tuple[str, ...]:
        declarations = tuple(claims("declare", state.hand_size))
        return declarations if len(state.rounds) == 1 else (*declarations, DECLINE)

    def answer(self, state: Investigation, move: str) -> None:
        hand = None if move == DECLINE else claims("declare", state.hand_size)[move]
        state.rows[self.seat].declarations = (hand,)
        state.emit(events.Declared(self.seat, hand))


class Investigate(Question[Investigation], frozen=True):
    """The Active player's action."""

    rule = "investigating"

    def moves(self, state: Investigation) -> tuple[str, ...]:
        return tuple(
            f"reveal:{owner}:{place}"
            for owner, row in enumerate(state.rows)
            if owner != self.seat
            for place in range(len(row.cards))
            if place not in row.revealed
        )

    def answer(self, state: Investigation, move: str) -> None:
        owner, place = picked(move)
        row = state.rows[owner]
        card = row.cards[place]
        row.revealed += (place,)
        state.signs_found += card == "elder-sign"
        state.actions_left -= 1
        state.active = owner
        state.advice.clear()
        state.emit(events.Revealed(self.seat, owner, place, card))

        if card == "cthulhu":
            end(state, "cultist", "cthulhu")
        elif state.signs_found == state.players:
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
