"""Table talk: requests and claims, which stand until the round ends, and what bots say back."""

from typing import Literal, NamedTuple, cast, get_args

from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import without
from eldertable.games.cultistorm.state.position import CultistormPosition

REQUESTS = ("need:", "attack:")
Granted = Literal["given", "enough", "targeted"]
Refused = Literal["no-card", "insanity", "own-fight", "harm", "commit", "busy", "weak", "unwise"]
GRANTED = get_args(Granted)


class Answer(NamedTuple):
    """To a teammate's request. One that grants it also takes it down."""

    asker: str
    request: str
    reason: Granted | Refused
    card: str = ""

    @property
    def remark(self) -> str:
        return ":".join(("answer", *self))

    @staticmethod
    def read(remark: str) -> "Answer | None":
        match remark.split(":"):
            case ["answer", asker, verb, thing, reason, card]:
                if reason in GRANTED or reason in get_args(Refused):
                    return Answer(asker, f"{verb}:{thing}", cast(Refused, reason), card)
        return None


class Intention(NamedTuple):
    location: str
    targets: tuple[str, ...]
    lacking: tuple[str, ...]

    @property
    def remark(self) -> str:
        return f"plan:{self.location}:{','.join(self.targets)}:{','.join(self.lacking)}"

    @staticmethod
    def read(remark: str) -> "Intention | None":
        match remark.split(":"):
            case ["plan", location, *lists] if len(lists) == 2:
                targets, lacking = (tuple(filter(None, one.split(","))) for one in lists)
                return Intention(location, targets, lacking)
        return None


def remarks(position: CultistormPosition, seat: int) -> tuple[str, ...]:
    if position.phase != "investigator":
        return ()
    open_to = [
        *(f"need:{symbol}" for symbol in SYMBOLS),
        "need:healing",
        *(f"claim-die:{face}" for face in dict.fromkeys(position.pool)),
        *(f"claim:{enemy}" for location in position.locations for enemy in location.enemies),
    ]
    asks = position.investigators[seat].asks
    return (*(remark for remark in open_to if remark not in asks), *(f"withdraw:{a}" for a in asks))


def is_unlisted(position: CultistormPosition, seat: int, remark: str) -> bool:
    """What a ping means, and what bots say."""
    board = position.investigators[seat]
    if position.phase != "investigator":
        return False
    if answer := Answer.read(remark):
        asker = position.seat_of(answer.asker)
        asked = asker is not None and answer.request in position.investigators[asker].asks
        return asked and (not answer.card or answer.card in position.pack.action_cards)
    if plan := Intention.read(remark):
        return plan[:2] == (board.location, board.targets) and {*plan.lacking} <= {*SYMBOLS}
    verb, _, enemy = remark.partition(":")
    return verb == "attack" and position.enemy_location(enemy) is not None


def say(position: CultistormPosition, seat: int, remark: str) -> None:
    board = position.investigators[seat]
    if answer := Answer.read(remark):
        if answer.reason in GRANTED:
            [asker] = [other for other in position.investigators if other.id == answer.asker]
            asker.asks = without(asker.asks, answer.request)
    elif remark.startswith("withdraw:"):
        board.asks = without(board.asks, remark.removeprefix("withdraw:"))
    elif remark.startswith("attack:"):
        board.asks = (*(ask for ask in board.asks if not ask.startswith("attack:")), remark)
    elif not Intention.read(remark):
        board.asks += (remark,)
    position.emit(events.Said(board.id, remark))
