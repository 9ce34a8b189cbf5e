"""What the owner's page is sent."""

from msgspec import Struct


class Ownership(Struct):
    owner: bool
    browsers: int = 0
    """How many are signed in as the owner. Only the owner is told."""


class Address(Struct):
    url: str
    qr: str


class Reach(Struct):
    lan: bool
    nearby: Address | None
    """None while phones are kept out, or the machine is on no network."""
    other_urls: list[str]
    """On the machine's other networks."""
    named_url: str | None
    """By a name that follows the machine's address."""
    public: Address | None
    public_is_fixed: bool
    remember: bool
    port: int
    password: bool


class SeatLink(Struct):
    url: str
    token: str
    qr: str
    local_only: bool
