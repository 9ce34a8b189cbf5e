"""Who can reach the server. The owner changes it while it serves."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from eldertable.server.config import Settings, public_address
from eldertable.server.invitations import Addresses
from eldertable.server.listener import Listener
from eldertable.server.owner import lan
from eldertable.server.owner.folder import Launch, OwnerFolder
from eldertable.tables.errors import Invalid, Unavailable, WrongState

logger = logging.getLogger(__name__)

CHECK_SECONDS = 5.0
"""How soon a change of this machine's address is noticed."""


class Choices(Struct):
    """Stored only if the owner asks: a laptop changes networks, and most tunnels last a day."""

    lan: bool = False
    public_url: str | None = None
    remember: bool = False


class Network:
    """It keeps the settings, the addresses for invitations and the listener in step."""

    def __init__(
        self, settings: Settings, listener: Listener, folder: OwnerFolder, site: str
    ) -> None:
        """`site` tells this server from a neighbour's on the same network."""
        self._settings, self.listener, self.folder = settings, listener, folder
        self._name = f"eldertable-{site[:4]}"
        self._changing = asyncio.Lock()
        self._following: asyncio.Task[None] | None = None
        self._stored = folder.read("network", Choices)
        self.is_url_fixed = settings.public_url is not None
        """It was given as a flag."""
        self.addresses = Addresses()
        self.hosts: list[str] = []

    @property
    def port(self) -> int:
        return self.listener.port

    @property
    def choices(self) -> Choices:
        return Choices(self._settings.lan, self._settings.public_url, self._stored.remember)

    @property
    def nearby(self) -> list[str]:
        """The addresses on the local network, the likeliest first."""
        return [f"http://{host}:{self.port}" for host in self.hosts]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        url = self._settings.public_url or self._stored.public_url
        try:
            await self._apply(self._settings.lan or self._stored.lan, url)
        except WrongState as refusal:
            logger.warning("Phones are kept out. %s", refusal)
            await self._apply(False, url)
        try:
            yield
        finally:
            await self._stop_following()

    async def change(self, **changes: object) -> None:
        """Of the fields of `Choices`."""
        async with self._changing:
            wanted = replace(self.choices, **changes)
            url = _tunnel_address(wanted.public_url) if wanted.public_url else None
            if self.is_url_fixed and url != self._settings.public_url:
                raise WrongState("The address was set with --public-url. Change it there.")
            await self._apply(wanted.lan, url)
            stored = Choices(wanted.lan, None if self.is_url_fixed else url, remember=True)
            self._store(stored if wanted.remember else Choices())

    def _store(self, choices: Choices) -> None:
        if choices != self._stored:
            try:
                self.folder.write("network", choices)
            except OSError as error:
                raise Unavailable(f"Done, but not kept for next time: {error.strerror}.") from error
            self._stored = choices

    async def _apply(self, open_to_lan: bool, url: str | None) -> None:
        if open_to_lan != self._settings.lan:
            try:
                await self.listener.switch(open_to_lan)
            except OSError as error:
                raise WrongState(
                    f"Another program has port {self.port} on your network. "
                    "Start Elder Table with another --port."
                ) from error
        self._settings.lan, self._settings.public_url = open_to_lan, url
        self.addresses.public = url
        if not open_to_lan:
            await self._stop_following()
        self._move_to(lan.lan_hosts() if open_to_lan else [])
        if open_to_lan and not self._following:
            self._following = asyncio.create_task(self._follow_address())

    def _move_to(self, hosts: list[str]) -> None:
        self.hosts = hosts
        self.addresses.lan = self.nearby[0] if hosts else None
        self.addresses.named = f"http://{self._name}.local:{self.port}" if hosts else None
        launch = self.folder.read("launch", Launch)
        latest = Launch(self.port, self.addresses.public or self.addresses.lan)
        if launch.port == self.port and launch != latest:
            with suppress(OSError):  # Only a link that is made while nothing serves needs it.
                self.folder.write("launch", latest)

    async def _follow_address(self) -> None:
        while True:
            if hosts := self.hosts:
                async with lan.announcing(self._name, hosts[0], self.port) as announced:
                    if not announced:
                        self.addresses.named = None
                    await self._address_changed(hosts)
            else:
                await self._address_changed(hosts)

    async def _address_changed(self, hosts: list[str]) -> None:
        while (found := await asyncio.to_thread(lan.lan_hosts)) == hosts:
            await asyncio.sleep(CHECK_SECONDS)
        self._move_to(found)

    async def _stop_following(self) -> None:
        if task := self._following:
            self._following = None
            task.cancel()
            await asyncio.wait([task])


def _tunnel_address(typed: str) -> str:
    typed = typed.strip()
    try:
        return public_address(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        raise Invalid(
            "That is not a tunnel's address. Paste the one that the tunnel printed, "
            "like https://quiet-harbour.example.org."
        ) from None
