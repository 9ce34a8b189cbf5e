"""The bodies of requests and socket messages, and the wording of their errors."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from eldertable.kernel.errors import quoted
from eldertable.tables.errors import Invalid, Refusal


class TooLarge(Refusal):
    pass


class SizeLimit(NamedTuple):
    most: int
    rule: str

    @classmethod
    def of_request(cls, kilobytes: int) -> "SizeLimit":
        return cls(kilobytes * 1024, f"A request or message can have at most {kilobytes} KB.")

    @classmethod
    def of_upload(cls, what: str, megabytes: int) -> "SizeLimit":
        return cls(megabytes * 10**6, f"{what} can have at most {megabytes} MB.")


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str
    players: int
    name: str
    options: dict[str, Any] = {}
    bots: list[str] = []


class Named(Body):
    name: str


class Renaming(Named):
    seat: int | None = None


class SeatChoice(Body):
    seat: int


class SeatTaking(SeatChoice):
    name: str | None = None


class Withdrawal(Body):
    token: str


class BotChoice(Body):
    bot: str | None = None


class Settings(Body):
    players: int | None = None
    options: dict[str, Any] = {}


class MoveChoice(Body):
    prompt: str
    move: str


class Remark(SeatChoice):
    remark: str


class Plan(SeatChoice):
    moves: list[str] = Field(max_length=40)


class Commit(SeatChoice):
    last: str | None = None


class Chat(Body):
    text: str
    seat: int | None = None


class Undo(Body):
    version: int | None = None


class Rewind(Body):
    version: int


# With the length in the pattern, compiling it would take a tenth of the server's start.
Id = Annotated[str, Field(pattern=r"^[^\p{C}]+$", max_length=200)]


class Pointing(Body):
    thing: Id
    seat: int | None = None


class PersonChoice(Body):
    person: int


class SeatWishes(Body):
    shared: bool | None = None
    muted: list[Id] | None = Field(None, max_length=99)


class Rematch(Body):
    lobby: bool = False


class Hello(Body):
    token: str | None
    player: bool = False
    curtain: bool = False
    away: bool = False
    television: bool = False
    client: str | None = Field(None, min_length=16, max_length=128)


class Look(Body):
    type: Literal["look"]
    seat: int | None


class Play(MoveChoice):
    type: Literal["move"]


class Heartbeat(Body):
    type: Literal["heartbeat"]


class Attention(Body):
    type: Literal["attention"]
    away: bool


class Shown(Body):
    type: Literal["shown"]
    version: int


Message = Look | Play | Heartbeat | Attention | Shown
_MESSAGE = TypeAdapter[Message](Annotated[Message, Field(discriminator="type")])


def parse_message(data: bytes) -> Message:
    try:
        return _MESSAGE.validate_json(data)
    except ValidationError as error:
        raise Invalid(describe_error(error.errors())) from None


def describe_error(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's errors, as a sentence."""
    error = errors[0]
    kind = error["type"]
    # A path begins with where the data came from, which the caller knows.
    path = [part for part in error["loc"] if part not in ("body", "query", "path")]
    field = quoted(next((part for part in reversed(path) if isinstance(part, str)), ""))
    if kind == "json_invalid":
        return "That is not valid JSON."
    if kind.startswith("union_tag"):
        return "A message needs a 'type' of 'look' or 'move'."
    if not path:
        if isinstance(error["input"], bytes):
            return "Send a JSON object, with the header Content-Type: application/json."
        return "Send a JSON object."
    if kind == "missing":
        return f"The field {field} is missing."
    if kind == "extra_forbidden":
        return f"There is no field {field}."
    return f"The field {field} is wrong: {error['msg'][0].lower()}{error['msg'][1:]}."
