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
        self._lan = settings.lan
        self._public = settings.public_url and origin_of(settings.public_url)
        self._others = set(settings.allow_host)
        self._names = {"localhost", *self._others, _name_in(self._public or "")} - {""}

    def why_refused(self, host: bytes | None, origin: bytes | None) -> str | None:
        """A browser sends both headers truthfully. A program may leave them out."""
        requested_host = (host or b"").decode("latin-1").lower()
        if host is not None and not self._is_ours(_name_in(f"//{requested_host}")):
            return (
                f"This server does not answer to {quoted(requested_host)}. "
                "Whoever runs it can add that name with --public-url or --allow-host."
            )
        if origin is None:
            return None
        page = origin.decode("latin-1").lower()
        own = (self._public, f"http://{requested_host}", f"https://{requested_host}")
        if page in own or _name_in(page) in self._others:
            return None
        return (
            f"A page at {quoted(page)} cannot use this server. "
            "If that is its own address, start it with --public-url."
        )

    def _is_ours(self, name: str) -> bool:
        """A stranger can point a name of theirs at this machine, but never a bare address."""
        if name in self._names or name.endswith(".localhost"):
            return True
        if self._lan and name and ("." not in name or name.endswith(_HOME_DOMAINS)):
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
