"""Keeps other sites' pages from using this server through a visitor's browser."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from eldertable.kernel.errors import quoted
from eldertable.server.config import Settings
from eldertable.server.middleware.prefix import origin_of

# Nobody can register a name under these.
_HOME_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._others = set(settings.allow_host)

    @property
    def _public(self) -> str:
        """Read each time, because the owner can change it."""
        return origin_of(self._settings.public_url or "")

    def why_refused(self, host: bytes | None, origin: bytes | None) -> str | None:
        """A browser sends both headers truthfully. A program may leave them out."""
        requested_host = (host or b"").decode("latin-1").lower()
        if host is not None and not self._is_ours(_name_in(f"//{requested_host}")):
            return (
                f"This server does not answer to {quoted(requested_host)}. "
                "Whoever runs it can give that address on the owner's page, "
                "or with --public-url or --allow-host."
            )
        if origin is None:
            return None
        page = origin.decode("latin-1").lower()
        own = (self._public, f"http://{requested_host}", f"https://{requested_host}")
        if (page and page in own) or _name_in(page) in self._others:
            return None
        return (
            f"A page at {quoted(page)} cannot use this server. "
            "If that is its own address, give it on the owner's page, or with --public-url."
        )

    def _is_ours(self, name: str) -> bool:
        """A stranger can point a name of theirs at this machine, but never a bare address."""
        if not name:
            return False
        if name in ("localhost", *self._others) or name.endswith(".localhost"):
            return True
        if name == _name_in(self._public):
            return True
        if self._settings.lan and ("." not in name or name.endswith(_HOME_DOMAINS)):
            return True
        try:
            ip_address(name)
        except ValueError:
            return False
        return True


def _name_in(url: str) -> str:
    """Empty unless there is just a name and perhaps a port."""
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018 (it raises for what is no port)
    except ValueError:
        return ""
    plain = url.endswith(f"//{parts.netloc}") and "@" not in url and len(url) < 300
    return (parts.hostname or "").removesuffix(".") if plain else ""
