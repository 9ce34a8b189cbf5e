"""Short ways to open tables and play at them."""

import asyncio
from contextlib import asynccontextmanager, contextmanager

import msgspec

from eldertable.storage.database import in_folder, open_database
from eldertable.storage.store import Store
from eldertable.tables.commands import lobby, play
from eldertable.tables.registry import TableRegistry
from eldertable.tables.views import table_views
from eldertable.workers.runner import ProcessRunner

ADA, BEN = 0, 1


def registry_in(folder, *arguments, **settings):
    return registry_at(in_folder(folder), *arguments, **settings)


@asynccontextmanager
async def registry_at(url, bot_pause=0, packs=(), **settings):
    with open_database(url) as engine:
        registry = TableRegistry(Store(engine), ProcessRunner(), bot_pause, packs, **settings)
        async with registry.running():
            yield registry


async def open_lobby(registry, game="cthulhu-dice", players=2, guests=(), bots=(), options=None):
    """Ada hosts. Each person's token is their name."""
    table = await registry.create(game, players, options or {}, bots, "Ada", "Ada")
    for name in guests:
        await table.apply(lobby.join, name, name)
    return table


async def started(registry, *arguments, **keywords):
    table = await open_lobby(registry, *arguments, **keywords)
    await table.apply(lobby.start, ADA)
    return table


@contextmanager
def watching(table, person):
    """An event that is set at every change."""
    changed = asyncio.Event()
    with table.watched(person, changed.set):
        yield changed


def seen(table, person=ADA):
    """The person's view, with the parts that are kept as JSON read into the game's structs."""
    shown = table_views.table_view(table, person, table_views.viewpoint(table, person, None))
    if state := table.state.game_state:
        rules, position = state.game.rules, state.position
        view = rules.view(position, None)
        shown.view = msgspec.json.decode(shown.view, type=type(view))
        if shown.plan:
            outlook = rules.planning.outlook(position, view)
            shown.plan = msgspec.json.decode(shown.plan, type=type(outlook))
    return shown


def everything(table):
    """All that Ada, Ben and a spectator are shown."""
    return msgspec.json.encode(
        [
            (seen(table, who), table_views.lines(table, seen(table, who).seat))
            for who in (0, 1, None)
        ]
    )


def names(table):
    return [player.name for player in seen(table).players]


async def make_move(table, person, move=None):
    prompt = seen(table, person).prompts[0]
    return (await table.apply(play.move, person, prompt.id, move or prompt.moves[0].key)).version


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.002)


async def play_out(table):
    """Each person makes their first move whenever they are awaited."""
    while True:
        await until(lambda: table.state.status == "over" or table.state.awaited(bots=False))
        if table.state.status == "over":
            return
        id, prompt = next(iter(table.state.awaited(bots=False).items()))
        await table.apply(
            play.move, table.state.seating.seats[prompt.question.seat].person, id, prompt.moves[0]
        )
