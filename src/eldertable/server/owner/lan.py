"""This machine on the local network: its addresses, and a name that follows them."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import ip_address

logger = logging.getLogger(__name__)

_FAR_AWAY = ("203.0.113.1", 9)
"""An address for examples, which is on nobody's own network."""


def lan_hosts() -> list[str]:
    """The default route's address comes first: a virtual machine's adapter has no such route."""
    import psutil

    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    hosts = {
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        if not ip_address(address.address).is_loopback
    }
    routed = routed_host()

    def rank(host: str) -> tuple[bool, bool, bool, bool, str]:
        # With no route, guess. VirtualBox and libvirt take these, and containers mostly 172.x.
        virtual = host in ("192.168.56.1", "192.168.122.1")
        home, office = host.startswith("192.168."), host.startswith("10.")
        return host != routed, virtual, not home, not office, host

    return sorted(hosts, key=rank)


def routed_host() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose a route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


@asynccontextmanager
async def announcing(name: str, host: str, port: int) -> AsyncIterator[bool]:
    """Answer to `NAME.local` by multicast DNS. It yields whether that could be done."""
    from zeroconf import Error, ServiceInfo
    from zeroconf.asyncio import AsyncZeroconf

    kind = "_http._tcp.local."
    service = ServiceInfo(
        kind, f"{name}.{kind}", port, server=f"{name}.local.", parsed_addresses=[host]
    )
    async with AsyncExitStack() as stack:
        try:
            zeroconf = await stack.enter_async_context(AsyncZeroconf(interfaces=[host]))
            await zeroconf.async_register_service(service)
        except (OSError, Error) as error:
            logger.warning("The name %s.local cannot be announced: %r", name, error)
            yield False
        else:
            yield True
