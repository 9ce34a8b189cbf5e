"""What happens to a player across tables and devices."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from eldertable.storage import signals, writes
from eldertable.storage.players import games, keys
from eldertable.storage.players.keys import Player
from eldertable.storage.store import Store
from eldertable.tables.commands import players
from eldertable.tables.errors import (
    InternalError,
    NoSuchTable,
    Unauthenticated,
    Unavailable,
    WrongState,
)
from eldertable.tables.model import changes, resuming
from eldertable.tables.model.seats.players import person_of
from eldertable.tables.registry import RETRY_SECONDS, TableRegistry
from eldertable.tables.table import Table

SIGNED_OUT = "This device was signed out. A link from another of your devices signs it in again."
BAD_LINK = (
    "This link is wrong, has been used, has expired or was withdrawn. "
    "Make a new one on your other device."
)


async def copy_results(registry: TableRegistry, store: Store, table: Table, player: str) -> None:
    """Give a player the games that their person finished before they were tied."""
    state = table.state
    if state.setup.sandbox or (person := person_of(state.seating, player)) is None:
        return
    texts = {game.game_number: game.text for game in state.setup.finished}
    if state.status == "over":
        texts[state.setup.game_number] = state.ending()
    if not texts:
        return
    found = []
    for number, version in await store.read(games.unrecorded, player, table.code):
        if number in texts:
            last, setups = (
                await store.entry(table.code, version),
                await store.setups(table.code, version),
            )
            pack = await store.earlier_pack(table.code, number) or state.game.pack
            restore = partial(resuming.state_after, last, setups, pack)
            with resuming.reporting_damage(table.code):
                over = await registry.runner.run_light(restore)
            found += changes.results_of(over, {player: person}, last, texts[number])
    if found:
        await store.write(writes.save_results, found)


async def check_mergeable(store: Store, former: Player, player: Player) -> None:
    if code := await store.read(games.seated_together, former.id, player.id):
        raise WrongState(
            f"This device and the link's have different seats at table {code}, and one would be "
            "lost. Finish that game or leave it, and then use the link."
        )


async def merge(registry: TableRegistry, store: Store, former: Player, player: Player) -> None:
    """The former keeps their places until the player has them all, so a failure loses none."""
    codes = await store.read(games.codes_of, former.id)
    for code in codes:
        with suppress(NoSuchTable, InternalError):
            await (await registry.find(code)).apply(players.inherit, former.id, player.id)
    await store.write(keys.merge, former.id, player.id)
    if former.name and not player.name:
        await store.write(keys.rename, player.id, former.name)
    for code in codes:
        with suppress(NoSuchTable, InternalError, Unavailable):
            await (await registry.find(code)).apply(players.forget, former.id)


async def sign_out_others(store: Store, player: Player) -> None:
    def revoke(connection: Connection) -> Sequence[str]:
        revoked = keys.revoke_others(connection, player)
        if store.shared:
            signals.send(connection, *(signals.Revoked(store.server, one) for one in revoked))
        return revoked

    store.revocations.announce(await store.write(revoke))


async def refuse_once_signed_out(store: Store, player: Player) -> None:
    """Wait for as long as the player's key is good, and then raise."""
    with store.revocations.watching(player.key_hash) as doubt:
        while True:
            doubt.clear()
            try:
                if await store.read(keys.with_key_hash, player.key_hash) is None:
                    raise Unauthenticated(SIGNED_OUT)
                await doubt.wait()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
