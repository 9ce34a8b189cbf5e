"""Tables whose players want notices, and a notifier that sends them to the stand-in."""

import asyncio
import time
from contextlib import asynccontextmanager

import sqlalchemy as sa

from eldertable.notices.notifier import Notifier
from eldertable.notices.services import Allowed
from eldertable.storage import notices as stored
from eldertable.storage import schema
from eldertable.storage.database import in_folder
from eldertable.storage.players import keys as players
from eldertable.tables.commands.players import claim
from tests.tables.sitting import registry_at, started

SITE = "https://club.example/games"


class Telling:
    def __init__(self, registry, service):
        self.registry, self.store, self.service = registry, registry.store, service
        allowed = Allowed(service.url, discord=True, push=True)
        self.notifier = Notifier(registry, allowed, lambda site: site)

    async def subscribe(self, table, name, service="ntfy", address=None, keys=None):
        """The person with that name becomes a player. By default their name is their topic."""
        player = await self.store.write(players.create, name, f"{name} at {table.code}")
        await table.apply(claim, name, player.id, switch=False)
        address = address or f"{self.service.url}/{name}"
        id, device = f"{name}-{table.code}", player.key_hash if keys else None
        destination = stored.Destination(id, player.id, service, address, SITE, device, keys)
        await self.store.write(stored.add, destination, time.time())
        return destination

    async def game(self, game="cthulhu-dice", told=("Ben",), **more):
        table = await started(self.registry, game, **({"guests": ["Ben"]} | more))
        for name in told:
            await self.subscribe(table, name)
        return table

    async def due(self):
        query = sa.select(sa.func.count()).where(schema.notices.c.due.is_not(None))
        return await self.store.read(lambda connection: connection.scalar(query))

    async def settled(self, due=0):
        """The service's calls, once no more notices than that are left to send."""
        async with asyncio.timeout(20):
            while await self.due() > due:
                await asyncio.sleep(0.005)
        return self.service.calls

    async def topics(self, due=0):
        return [call.json["topic"] for call in await self.settled(due)]

    async def problem(self, destination):
        [now] = await self.store.read(stored.destinations_of, destination.player)
        return now.problem


@asynccontextmanager
async def telling_at(url, service):
    async with registry_at(url) as registry:
        telling = Telling(registry, service)
        async with telling.notifier.running():
            yield telling


def telling_in(folder, service):
    return telling_at(in_folder(folder), service)
