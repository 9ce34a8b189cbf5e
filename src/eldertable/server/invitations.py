"""Invitation links, and the addresses at which others can reach this server."""

from dataclasses import dataclass
from ipaddress import ip_address

import segno
from starlette.datastructures import URL

from eldertable.server.schemas import Invitation


@dataclass
class Addresses:
    """They change while the server runs."""

    public: str | None = None
    lan: str | None = None
    named: str | None = None
    """On the local network too, by a name that not every phone can look up."""


def invitation(addresses: Addresses, asked_at: URL, code: str, token: str = "") -> Invitation:
    """With a token, the link seats whoever opens it. A browser sends no fragment to any server."""
    return link_to(addresses, asked_at, f"t/{code}" + (f"#token={token}" if token else ""))


def reachable_at(addresses: Addresses, here: str) -> str | None:
    """The best address for another device, given one at which the server was reached."""
    # An address that worked from another machine is better evidence than our guess at the LAN's.
    return addresses.public or (addresses.lan if _is_local(URL(here).hostname) else here)


def link_to(addresses: Addresses, asked_at: URL, path: str) -> Invitation:
    here = str(asked_at).rstrip("/")
    reachable = reachable_at(addresses, here)
    url = f"{reachable or here}/{path}"
    # A link with a key is opened at once, so it needs no name that lasts.
    named = addresses.named if reachable == addresses.lan and "#" not in path else None
    return Invitation(url, qr_code(url), reachable is None, named and f"{named}/{path}")


def qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(scale=6, border=3, light="#fff")


def _is_local(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host in (None, "localhost")
    return address.is_loopback or address.is_unspecified
