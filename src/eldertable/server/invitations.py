"""Invitation links, and the addresses at which others can reach this server."""

from dataclasses import dataclass
from ipaddress import ip_address
from socket import AF_INET

import segno
from starlette.datastructures import URL

from eldertable.server.schemas import Invitation


@dataclass(frozen=True)
class Addresses:
    public: str | None = None
    lan: str | None = None


def invitation(addresses: Addresses, asked_at: URL, code: str, token: str = "") -> Invitation:
    """With a token, the link seats whoever opens it. A browser sends no fragment to any server."""
    return link_to(addresses, asked_at, f"t/{code}" + (f"#token={token}" if token else ""))


def link_to(addresses: Addresses, asked_at: URL, path: str) -> Invitation:
    here = str(asked_at).rstrip("/")
    # An address that worked from another machine is better evidence than our guess at the LAN's.
    reachable = addresses.public or (addresses.lan if _is_local(asked_at.hostname) else here)
    url = f"{reachable or here}/{path}"
    qr = segno.make_qr(url).svg_data_uri(scale=6, border=3, light="#fff")
    return Invitation(url, qr, local_only=reachable is None)


def lan_hosts() -> list[str]:
    """This machine's addresses on its networks, the likeliest for a home's Wi-Fi first."""
    import psutil

    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    hosts = [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == AF_INET and not _is_local(address.address)
    ]
    # Container bridges mostly use 172.x, and VPNs 10.x or 100.x.
    return sorted(hosts, key=lambda h: (not h.startswith("192.168."), not h.startswith("10.")))


def _is_local(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host in (None, "localhost")
    return address.is_loopback or address.is_unspecified
