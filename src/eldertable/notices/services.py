"""Which services the owner allows, and which addresses at them a player may name.

Nothing that a player sends is called until it has matched one of these patterns.
"""

import re
from contextlib import suppress
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

from eldertable.tables.errors import Forbidden, Invalid

Service = Literal["ntfy", "discord", "push"]

TITLES: dict[Service, str] = {"ntfy": "ntfy", "discord": "Discord", "push": "The push service"}

_TOPIC = re.compile(r"[\w-]{12,64}", re.ASCII)
_WEBHOOK = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/"
    r"(\d{5,25}/[\w-]{20,200})/?",
    re.ASCII,
)
PUSH_ENDPOINT = re.compile(
    r"https://(?:"
    r"(?:fcm\.googleapis\.com|jmt17\.google\.com)/(?:fcm/send|wp)/[\w:-]{1,2000}"
    r"|updates\.push\.services\.mozilla\.com/wpush/v[12]/[\w=-]{1,2000}"
    r"|web\.push\.apple\.com/[\w-]{1,2000}"
    r"|[a-z0-9-]{1,40}\.notify\.windows\.com/w/\?token=[\w%+/=-]{1,2000}"
    r")",
    re.ASCII,
)
"""Those of Chrome, Firefox, Safari and Edge."""


class Allowed(Struct, frozen=True):
    ntfy: str | None = None
    """The address of the one ntfy server that may be called."""
    discord: bool = False
    push: bool = False

    def services(self) -> list[Service]:
        return [service for service in TITLES if getattr(self, service)]

    def covers(self, service: Service, address: str) -> bool:
        """Whether a stored address may still be called."""
        if service == "ntfy":
            return address.rpartition("/")[0] == self.ntfy
        return service in self.services()

    def address(self, service: Service, typed: str) -> str:
        """What to store for a topic, a webhook or an endpoint. No refusal quotes it."""
        if service not in self.services():
            raise Forbidden("This server does not send notices that way. Ask whoever runs it.")
        typed = typed.strip()
        if service == "ntfy":
            topic = typed.removeprefix(f"{self.ntfy}/")
            if not _TOPIC.fullmatch(topic):
                raise Invalid(
                    f"A topic at {self.ntfy} needs 12 to 64 letters, digits, - and _. "
                    "Whoever guesses it can read your notices."
                )
            return f"{self.ntfy}/{topic}"
        if service == "discord":
            if not (webhook := _WEBHOOK.fullmatch(typed)):
                raise Invalid(
                    "That is not a Discord webhook. One begins with "
                    "https://discord.com/api/webhooks/ and has no ? in it."
                )
            return webhook[1]
        if not PUSH_ENDPOINT.fullmatch(typed):
            raise Invalid("This server does not know this browser's push service.")
        return typed


def ntfy_server(typed: str) -> str:
    """The owner's choice of server, as a scheme, a host and perhaps a port."""
    typed = typed.strip().lower().removesuffix("/")
    url = typed if "://" in typed else f"https://{typed}"
    with suppress(ValueError):
        if re.fullmatch(r"https?://([a-z0-9][a-z0-9._-]*|\[[0-9a-f:]+\])(:\d+)?", url) and (
            urlsplit(url).port != 0
        ):
            return url
    raise ValueError("An ntfy server is an address with no path or password, like https://ntfy.sh.")
