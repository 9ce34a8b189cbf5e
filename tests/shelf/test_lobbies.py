"""A lobby takes cards and boxes from the shelf."""

from tests.server.running import check
from tests.shelf.authors import CULTISTORM, DMD, Author, choices, example, named, starter_copy


def with_own_cthulhu():
    data = starter_copy()
    named(data["elder_ones"], "Cthulhu")["flavour"] = "Retold."
    named(data["investigators"], "Odile Marchetti")["title"] = "Wrestler"
    return data


def test_one_packs_episode_meets_anothers_elder_one(server):
    ada, ben = Author(server, "Ada"), Author(server, "Ben")
    mill, retold = ada.keep(example()), ben.keep(with_own_cthulhu(), shared=True)
    table = ada.host(DMD)
    guest = ben.join(table.code)
    table.ask("PATCH", "", {"options": {"investigator_0": "odile-marchetti", "mode": "hard"}})
    assert ada.offers(table, retold) == ["Cthulhu", "Odile Marchetti"]

    ada.choose(table, mill, "episode", "old-mill").raise_for_status()
    ada.choose(table, retold, "elder_one", "cthulhu").raise_for_status()
    check(ben.choose(table, retold, "elder_one", "cthulhu"), 403, "host")
    check(ben.choose(table, retold, "investigator_1", "nobody"), 422, "no longer has that card")
    ben.choose(table, retold, "investigator_1", "odile-marchetti").raise_for_status()

    assert guest.get()["options"] == {
        "episode": "old-mill",
        "elder_one": "cthulhu-ii",
        "mode": "hard",
        "investigator_0": "odile-marchetti",
        "investigator_1": "odile-marchetti-ii",
    }
    table.post("/start")
    ada.ask("DELETE", f"/shelf/{mill}").raise_for_status()
    assert guest.get("/components")["cards"]["box/old-mill"]["name"] == "The Old Mill"
    check(ada.choose(table, retold, "elder_one", "cthulhu"), 409, "already begun")


def test_a_pairing_that_cannot_be_played_is_refused_with_its_cause(server):
    ada, sparse = Author(server, "Ada"), starter_copy()
    sparse["episodes"] = example()["episodes"]
    for space in sparse["episodes"][0]["spaces"]:
        space.pop("holds", None)
    named(sparse["elder_ones"], "Cthulhu")["cultist"]["figures"] = "1"
    id, table = ada.keep(sparse), ada.host(DMD)
    before = table.get()

    check(ada.choose(table, id, "elder_one", "cthulhu"), 422, "Cthulhu II brings 1")

    assert table.get() == before
    ada.choose_box(table, id).raise_for_status()
    assert choices(table, "episode") == ["Random", "The Old Mill"]


def test_sets_add_up_and_choices_outlast_a_change_of_box(server):
    ada = Author(server, "Ada")
    one, other = (ada.keep(example(CULTISTORM) | {"about": about}) for about in "ab")
    changed = example(CULTISTORM)
    changed["sects"][0]["flavour"] = "They have been paid."
    ada.save(other, 1, changed).raise_for_status()
    table = ada.host(CULTISTORM)
    table.ask("PATCH", "", {"options": {"sects": "waxworks", "investigator_1": "amos-reed"}})

    ada.choose(table, one, "sects", "night-shift").raise_for_status()
    assert table.get()["options"]["sects"] == "waxworks+night-shift"

    ada.choose_box(table, other).raise_for_status()
    options = table.get()["options"]
    assert (options["sects"], options["investigator_1"]) == ("night-shift-ii", "amos-reed")

    table.ask("PATCH", "", {"options": {"sects": "none"}})
    ada.choose_box(table, None).raise_for_status()
    assert choices(table, "sects") == ["None", "The Waxworks"]


def test_an_earlier_game_keeps_its_pack_when_the_next_takes_another(server):
    ada, quick = Author(server, "Ada"), example(name="Quick")
    quick["episodes"][0]["setup"] = [{"take_wounds": "99", "who": "each investigator"}]
    id, table = ada.keep(quick), ada.host(DMD)
    ada.choose(table, id, "episode", "old-mill").raise_for_status()
    table.post("/start")
    table.play_out()
    record = table.get("/record")

    table.post("/rematch", lobby=True)
    ada.choose_box(table, ada.keep(starter_copy())).raise_for_status()

    assert table.get("/record?game=1") == record
    assert table.get("/components")["name"] == "Retold"


def test_a_game_without_packs_takes_nothing(server):
    ada = Author(server, "Ada")

    check(ada.choose_box(ada.host("cthulhu-dice"), None), 422, "not played with packs")
    check(ada.choose_box(ada.host(CULTISTORM), ada.keep(example())), 422, "for another game")
