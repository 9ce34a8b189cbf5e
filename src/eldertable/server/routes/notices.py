"""The routes by which a player chooses where to be told of their turn."""

import time
from secrets import token_hex

from fastapi import APIRouter, Request
from msgspec import Struct

from eldertable.notices.notifier import UNALLOWED, Notifier
from eldertable.notices.services import Allowed, Service
from eldertable.server import requests
from eldertable.server.middleware.allowances import LOOKUP, allowances_of
from eldertable.server.middleware.prefix import base_path
from eldertable.server.middleware.rates import address_of
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import SignedIn, store_of
from eldertable.storage import notices as stored
from eldertable.storage.notices import Destination
from eldertable.storage.players.keys import Player
from eldertable.tables.errors import Invalid, WrongState

router = APIRouter(prefix="/api/player/notices")


class DestinationView(Struct):
    id: str
    service: Service
    topic: str | None
    """An ntfy topic's address. A webhook or a push endpoint is never sent back."""
    this_device: bool
    testing: bool
    """A test is on its way."""
    problem: str | None
    """Why the latest notice did not arrive."""


class NoticeSettings(Struct):
    allowed: Allowed
    push_key: str | None
    """What a browser subscribes with, if push is allowed."""
    destinations: list[DestinationView]


class NewDestination(requests.Body):
    service: Service
    address: str
    p256dh: str = ""
    auth: str = ""


def notifier_of(request: Request) -> Notifier:
    notifier: Notifier = request.app.state.notifier
    return notifier


@router.get("", dependencies=[LOOKUP])
async def read_notices(request: Request, player: SignedIn) -> Reply[NoticeSettings]:
    return reply(await _settings(request, player))


@router.post("")
async def add_destination(
    request: Request, player: SignedIn, body: NewDestination
) -> Reply[NoticeSettings]:
    """Replace the player's topic, webhook or this device's subscription, and send it a test."""
    notifier, device, keys = notifier_of(request), None, None
    address = notifier.allowed.address(body.service, body.address)
    if body.service == "push":
        from eldertable.notices.web_push import browser_keys

        device, keys = player.key_hash, browser_keys(body.p256dh, body.auth)
    elif body.p256dh or body.auth:
        raise Invalid("Only a push subscription has keys.")
    allowances_of(request).notice_tests.spend(address_of(request))
    site = f"{request.url.scheme}://{request.url.netloc}{base_path(request)}".removesuffix("/")
    destination = Destination(token_hex(8), player.id, body.service, address, site, device, keys)
    await store_of(request).write(stored.add, destination, time.time())
    await notifier.start_test(destination)
    return reply(await _settings(request, player))


@router.post("/{id}/test", dependencies=[LOOKUP])
async def test_destination(request: Request, player: SignedIn, id: str) -> Reply[NoticeSettings]:
    """It answers at once. The outcome is in `problem` when `testing` is over."""
    destination = await _find(request, player, id)
    if destination is None:
        raise WrongState("Those notices have been switched off.")
    allowances_of(request).notice_tests.spend(address_of(request))
    await notifier_of(request).start_test(destination)
    return reply(await _settings(request, player))


@router.delete("/{id}", dependencies=[LOOKUP])
async def remove_destination(request: Request, player: SignedIn, id: str) -> Reply[NoticeSettings]:
    if destination := await _find(request, player, id):
        await store_of(request).write(stored.remove, destination.id)
    return reply(await _settings(request, player))


async def _find(request: Request, player: Player, id: str) -> Destination | None:
    own = await store_of(request).read(stored.destinations_of, player.id)
    return next((destination for destination in own if destination.id == id), None)


async def _settings(request: Request, player: Player) -> NoticeSettings:
    notifier = notifier_of(request)
    allowed = notifier.allowed
    own = await store_of(request).read(stored.destinations_of, player.id)
    views = [
        DestinationView(
            id=one.id,
            service=one.service,
            topic=one.address if one.service == "ntfy" else None,
            this_device=one.device == player.key_hash,
            testing=one.testing_until > time.time(),
            problem=one.problem if allowed.covers(one.service, one.address) else UNALLOWED,
        )
        for one in own
    ]
    key = (await notifier.push_key()).public if allowed.push else None
    return NoticeSettings(allowed, key, views)
