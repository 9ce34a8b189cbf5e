"""What the server sends besides a table's view. The client's types are generated from these."""

from msgspec import Struct

from eldertable.tables.presence import Ping
from eldertable.tables.views.schemas import Line, TableView


class Health(Struct):
    status: str


class ServerFacts(Struct):
    password: bool
    """True when opening a table or uploading a pack needs one."""


class GameListing(Struct):
    id: str
    title: str
    blurb: str
    minutes: int
    min_players: int
    max_players: int
    usual_players: int
    bots: tuple[str, ...]
    takes_packs: bool


class Seated(Struct):
    """A new token. A named spectator's has no seat."""

    code: str
    token: str
    seat: int | None


class SeatAsked(Struct):
    """The token is good only once the request is granted."""

    id: int
    token: str


class Stored(Struct):
    version: int


class Invitation(Struct):
    url: str
    qr: str
    """The link as a QR code: a data URI of an SVG."""
    local_only: bool
    """True when the link works only on the machine that runs the server."""
    named_url: str | None = None
    """On the local network: the link by a name that stays when the machine's address changes."""


class Problem(Struct):
    detail: str


class Update(Struct, tag_field="type", tag="update"):
    table: TableView
    lines: list[Line]
    full: bool
    """True when `lines` is the whole log, false when it holds only what is new."""
    pings: list[Ping]
    takeover_in: float | None = None
    """The seconds until a player may take over hosting. None while the host is connected."""
    television: bool = False
    """Whether a television shows the table."""


class Accepted(Struct, tag_field="type", tag="accepted"):
    prompt: str
    version: int


class Refused(Struct, tag_field="type", tag="refused"):
    status: int
    detail: str
    prompt: str | None = None


class Heartbeat(Struct, tag_field="type", tag="heartbeat"):
    """Sent only in answer to one."""


Push = Update | Accepted | Refused | Heartbeat
