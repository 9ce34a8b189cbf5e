"""A pack's pictures are stored once, and served as files."""

import asyncio
import io
import random
import shutil
import threading
import time
from base64 import b64encode
from contextlib import ExitStack
from hashlib import sha256

import httpx
import pytest
import sqlalchemy as sa
from PIL import Image

from eldertable import games
from eldertable.storage import backups, database, schema, stored_packs
from eldertable.storage.database import FILE, in_file, in_folder, open_database
from tests.games.death_may_die.stories import PACK
from tests.hosting.test_upgrades import sql
from tests.server.running import Caller, check, serving
from tests.tables.sitting import registry_at
from tests.upgrades.make_fixtures import FIXTURES


def noise():
    """A picture that is stored in three parts."""
    file = io.BytesIO()
    Image.frombytes("RGB", (450, 450), random.Random(1).randbytes(607_500)).save(file, "PNG")
    return file.getvalue()


GHOUL = noise()
NAME = f"{sha256(GHOUL).hexdigest()}.png"


def pictured(folder, flavour="Hungry"):
    shutil.copytree(PACK, folder)
    (folder / "ghoul.png").write_bytes(GHOUL)
    house = folder / "episodes/house.yaml"
    card = f"name: Ghoul, picture: ghoul.png, flavour: {flavour}"
    house.write_text(house.read_text("utf-8").replace("name: Ghoul", card, 1), "utf-8")
    return folder


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return in_folder(tmp_path / "data")
    return request.getfixturevalue("url")


async def create(registry, pack):
    return await registry.create(pack.game, 2, {}, [], "Ada", "Ada", pack=pack)


async def fetch(registry):
    return b"".join([part async for part in registry.store.picture(NAME)])


def stored_bytes(registry, table):
    with registry.store.engine.connect() as connection:
        return connection.scalar(sa.select(sa.func.sum(sa.func.length(table.c.content))))


def test_components_hold_an_address_and_the_picture_is_a_cacheable_file(tmp_path):
    with serving(tmp_path / "data", f"--pack={pictured(tmp_path / 'pack')}") as server:
        components = Caller.host(server, "death-may-die").get("/components")
        address = components["pictures"][components["cards"]["house/ghoul"]["picture"]]
        answer = httpx.get(server.base_url.join(address), trust_env=False)
        for name in (NAME.replace("png", "webp"), NAME.replace("png", "html"), "%00.png"):
            check(server.get(f"/api/pictures/{name}"), 404, "There is nothing")

    assert (address, answer.content) == (f"/api/pictures/{NAME}", GHOUL)
    assert answer.headers["Content-Type"] == "image/png"
    assert answer.headers["Content-Length"] == str(len(GHOUL))
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["Cache-Control"] == "private, max-age=31536000, immutable"


def test_a_tables_replay_links_to_pictures_and_its_record_carries_them(tmp_path):
    house = pictured(tmp_path / "pack") / "episodes/house.yaml"
    deadly = "copies: 8, effect: {lose_sanity: 20}"  # So that the game is short.
    house.write_text(house.read_text("utf-8").replace("copies: 8", deadly, 1), "utf-8")
    with serving(tmp_path / "data", f"--pack={tmp_path / 'pack'}") as server:
        ada = Caller.host(server, "death-may-die", bots=["random"])
        ada.post("/start")
        ada.play_out()
        replay, record = ada.get("/replay"), ada.ask("GET", "/record").content
        uploaded = server.post("/api/replays", content=record).raise_for_status().json()

    url = f"data:image/png;base64,{b64encode(GHOUL).decode()}"
    assert list(replay["components"]["pictures"].values()) == [f"/api/pictures/{NAME}"]
    assert list(uploaded["components"]["pictures"].values()) == [url]


@pytest.mark.anyio
async def test_a_picture_is_stored_once_and_goes_with_its_last_pack(tmp_path, address):
    packs = [games.read_pack(pictured(tmp_path / word, flavour=word)) for word in ("Lean", "Fed")]
    async with registry_at(address) as registry:
        first, second = [await create(registry, pack) for pack in packs]
        assert stored_bytes(registry, schema.pictures) == len(GHOUL)
        assert stored_bytes(registry, schema.packs) < 100_000

        await registry.store.delete(first.code, 1)
        await registry.store.delete_unused_packs(time.time())
        assert await fetch(registry) == GHOUL
        assert (await registry.store.past(second.code)).pack == packs[1].json

        await registry.store.delete(second.code, 1)
        await registry.store.delete_unused_packs(time.time())
        assert stored_bytes(registry, schema.pictures) is None


@pytest.mark.anyio
async def test_a_crowd_that_waits_for_pictures_holds_up_no_table(tmp_path, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(stored_packs, "picture_size", lambda *_: disk.wait())
    async with registry_at(in_folder(tmp_path)) as registry:
        crowd = asyncio.gather(*(registry.store.picture_size(NAME) for _ in range(10)))
        try:
            reading = asyncio.create_task(registry.store.version_of("BCDFGH"))
            assert await asyncio.wait_for(reading, 30) is None
        finally:
            disk.set()
            await crowd


@pytest.mark.anyio
async def test_pictures_survive_a_backup_and_a_restore(tmp_path, url):
    pack = games.read_pack(pictured(tmp_path / "pack"))
    async with registry_at(url) as registry:
        table = await create(registry, pack)
    backups.back_up(url, tmp_path / "backup")
    backups.restore(tmp_path / "backup", in_folder(tmp_path / "new"))

    async with registry_at(in_folder(tmp_path / "new")) as registry:
        assert await fetch(registry) == GHOUL
        assert (await registry.find(table.code)).state.game.pack.digest == pack.digest


@pytest.mark.anyio
async def test_the_upgrade_moves_pictures_out_of_the_first_releases_packs(
    tmp_path, address, monkeypatch
):
    pack = games.read_pack(pictured(tmp_path / "pack"))
    shutil.unpack_archive(FIXTURES / "0.1.0.zip", tmp_path / "release")
    with (
        monkeypatch.context() as patch,
        ExitStack() as stack,
    ):
        patch.setattr(database, "REVISION", "0001")
        source, target = [
            stack.enter_context(stack.enter_context(open_database(where)).begin())
            for where in (in_file(tmp_path / "release" / FILE), address)
        ]
        for today in (schema.packs, schema.tables, schema.entries):
            columns = sa.inspect(source).get_columns(today.name)
            old = [sa.column(one["name"], today.c[one["name"]].type) for one in columns]
            table = sa.table(today.name, *old)
            target.execute(table.insert(), [r._asdict() for r in source.execute(table.select())])
        rows = [(pack.digest, pack.json), ("damaged", b"\xff")]
        target.execute(
            schema.packs.insert(), [{"digest": d, "content": c, "used": 0} for d, c in rows]
        )
        lobby = (schema.tables.c.game == pack.game) & (schema.tables.c.status == "lobby")
        target.execute(schema.tables.update().where(lobby), {"pack": pack.digest})
        codes = target.execute(sa.select(schema.tables.c.code, schema.tables.c.pack)).all()

    async with registry_at(address) as registry:
        assert await fetch(registry) == GHOUL
        assert stored_bytes(registry, schema.packs) < len(GHOUL)
        assert len(codes) == 13
        for code, digest in codes:
            stored = (await registry.store.past(code)).pack
            assert (stored and sha256(stored).hexdigest()) == digest

    if registry.store.engine.name == "sqlite":
        [copy] = (tmp_path / "data").glob("tables-0001-*.sqlite3")
        assert sql(copy, "SELECT content FROM packs WHERE digest = ?", pack.digest) == [
            (pack.json,)
        ]
