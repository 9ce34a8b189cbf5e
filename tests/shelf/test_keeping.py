"""Keeping packs on a server: whose they are, and how much the owner allows."""

from base64 import b64decode
from hashlib import sha256
from secrets import token_hex

from eldertable.storage import backups, stored_packs
from eldertable.storage.database import in_folder, open_database
from eldertable.storage.shelf import packs
from tests.server.owning import signed_in
from tests.server.running import check, serving
from tests.shelf.authors import DMD, Author, example, png


def pictured():
    data = example()
    data["episodes"][0]["picture"] = "art/mill.png"
    return data


def test_a_pack_is_its_authors_alone_until_they_share_it(server):
    ada, ben, picture = Author(server, "Ada"), Author(server, "Ben"), png("teal")
    id, table = ada.keep(pictured(), {"art/mill.png": picture}), ben.host(DMD)

    def assert_hidden():
        shelf = ben.get("/shelf")
        assert id not in [pack["id"] for pack in (*shelf["own"], *shelf["shared"]["packs"])]
        assert ben.offers(table, id) is None
        check(ben.ask("GET", f"/shelf/{id}"), 404, "no such pack")
        check(ben.ask("GET", f"/shelf/{id}/picture?name=art/mill.png"), 404, "no such pack")
        check(ben.choose(table, id, "episode", "old-mill"), 404, "no such pack")
        check(ben.choose_box(table, id), 404, "no such pack")
        assert server.get(f"/api/pictures/{sha256(picture).hexdigest()}.png").status_code == 404

    assert_hidden()
    ada.share(id).raise_for_status()

    assert ben.get(f"/shelf/{id}")["data"] == pictured()
    assert b64decode(ben.get(f"/shelf/{id}/picture?name=art/mill.png")["content"]) == picture
    assert ben.offers(table, id) == ["The Old Mill"]
    for change in (ben.save(id, 2, {}), ben.share(id, "false"), ben.ask("DELETE", f"/shelf/{id}")):
        check(change, 404, "no such pack")

    ada.share(id, "false").raise_for_status()
    assert_hidden()


def test_a_faulty_draft_is_kept_while_others_get_the_last_playable_one(server):
    ada, ben = Author(server, "Ada"), Author(server, "Ben")
    id, table = ada.keep(pictured(), {"art/mill.png": png("navy")}, shared=True), ben.host(DMD)
    faulty = example() | {"episodes": "<b>lots</b>", "what": [{"is": ["this"]}]}

    ada.save(id, 2, faulty | {"about": "First"}).raise_for_status()
    saved = ada.save(id, 3, faulty).json()["pack"]

    assert (saved["version"], saved["playable_version"]) == (4, 2)
    assert ada.get(f"/shelf/{id}")["data"] == faulty
    assert ben.get(f"/shelf/{id}")["data"] == pictured()
    ben.choose(table, id, "episode", "old-mill").raise_for_status()
    [address] = table.get("/components")["pictures"].values()
    assert server.get(address).content == png("navy")


def test_a_save_from_an_earlier_version_overwrites_nothing(server):
    laptop = Author(server, "Ada")
    id, phone = laptop.keep({"name": "First"}), Author(server)
    phone.use(laptop.link()).raise_for_status()

    phone.save(id, 1, {"name": "From the phone"}).raise_for_status()

    check(laptop.save(id, 1, {"name": "From the laptop"}), 409, "changed elsewhere")
    check(laptop.save(id, 2, b"[1, 2"), 422, "not what this route takes")
    assert laptop.get(f"/shelf/{id}")["data"] == {"name": "From the phone"}


def test_players_who_become_one_keep_the_packs_of_both(server):
    laptop, phone = Author(server, "Ada"), Author(server, "Addie")
    ids = {laptop.keep({"name": "One"}), phone.keep({"name": "Other"})}

    phone.use(laptop.link(), merge=True).raise_for_status()

    assert {pack["id"] for pack in laptop.get("/shelf")["own"]} == ids


def test_a_picture_must_be_sound_and_named_by_a_card(server):
    ada, id = Author(server, "Ada"), token_hex(16)
    saved = ada.save(id, 0, pictured()).json()

    assert (saved["missing"], saved["pack"]["playable_version"]) == (["art/mill.png"], None)
    check(ada.upload(id, "art/mill.png", b"<svg/>"), 422, "not a sound PNG")
    check(ada.upload(id, "art/other.png", png("red")), 409, "No card of this pack")


def test_the_owner_decides_who_keeps_packs_and_how_much(tmp_path):
    with serving(tmp_path, "--password=ia") as server, signed_in(server, tmp_path) as owner:
        ada, id, password = Author(server, "Ada"), token_hex(16), {"X-Server-Password": "ia"}

        def rule(**changes):
            owner.patch("/api/owner/shelf", json=changes).raise_for_status()

        check(ada.save(id, 0, {}), 403, "password")
        check(ada.ask("PATCH", "/owner/shelf", {"packs_each": 9}), 403, "whoever runs the server")
        rule(keepers="chosen", packs_each=1, megabytes_each=2, megabytes=1)
        check(ada.save(id, 0, {}, **password), 403, "whom its owner has chosen")

        [asker] = owner.get("/api/owner/shelf").json()["authors"]
        owner.patch(f"/api/owner/shelf/authors/{asker['id']}", json={"chosen": True})
        ada.save(id, 0, {"name": "Big", "picture": "a.png"}, **password).raise_for_status()

        check(ada.save(token_hex(16), 0, {}, **password), 403, "at most 1 pack for you")
        check(ada.upload(id, "a.png", png("red", 900)), 403, "at most 2 MB")
        check(ada.upload(id, "a.png", png("red", 700)), 403, "shelf is full")
        ada.upload(id, "a.png", png("red", 500)).raise_for_status()
        [listed] = owner.get("/api/owner/shelf").json()["largest"]["packs"]
        assert (listed["name"], listed["author"], listed["size"] // 10_000) == ("Big", "Ada", 75)

        rule(keepers="nobody")
        check(ada.save(id, 1, {}), 403, "keeps no packs")
        assert ada.get(f"/shelf/{id}")["pictures"] == ["a.png"]

        owner.delete(f"/api/owner/shelf/{id}").raise_for_status()
        assert ada.get("/shelf")["own"] == []


def test_servers_share_the_shelf_and_a_backup_holds_it(url, tmp_path):
    database, picture = f"--database={url}", png("olive")
    with serving(tmp_path, database) as one, serving(tmp_path, database) as other:
        ada, ben = Author(one, "Ada"), Author(other, "Ben")
        id, table = ada.keep(pictured(), {"art/mill.png": picture}, shared=True), ada.host(DMD)
        guest = ben.join(table.code)
        ada.save(id, 2, {"game": DMD, "name": "Émile at 100%"}).raise_for_status()

        ada.choose(table, id, "episode", "old-mill").raise_for_status()

        assert guest.get()["options"]["episode"] == "old-mill"
        assert [p["id"] for p in ben.get("/shelf?search=ÉMILE")["shared"]["packs"]] == [id]
        assert ben.get("/shelf?search=m%25l")["shared"]["packs"] == []
        table.ask("DELETE").raise_for_status()

    backups.back_up(url, tmp_path / "backup.sqlite3")
    backups.restore(tmp_path / "backup.sqlite3", restored := in_folder(tmp_path / "new"))
    with open_database(restored) as engine, engine.begin() as connection:
        stored_packs.delete_unused(connection, before=float("inf"))
        assert packs.read_playable(connection, None, id)[1] == {"art/mill.png": picture}

        packs.remove(connection, id)
        stored_packs.delete_unused(connection, before=1)
        assert stored_packs.load_picture(connection, f"{sha256(picture).hexdigest()}.png") == b""
