"""Cards of several packs in one, where names that collide do no harm."""

from eldertable import games
from eldertable.lab.workshop import uploads
from eldertable.packs.editing import PackDraft
from eldertable.packs.mixing.mixer import Pick, mix
from tests.shelf.authors import CULTISTORM, DMD, example, named, starter_copy


def added_to_starter(data, option, id):
    starter, pack = uploads.starter_of(data["game"]), uploads.build_draft(PackDraft(data))
    return mix(starter, {}, [Pick(pack, option, id)], starter)


def test_an_investigator_keeps_her_own_version_of_a_skill():
    data = starter_copy()
    named(data["skills"], "Thick Hide")["flavour"] = "Retold."
    named(data["investigators"], "Odile Marchetti")["name"] = "Una"

    pack, ids, _ = added_to_starter(data, "investigator_", "una")

    def skills(id):
        return [pack.cards[key].name for key in pack.investigators[id].skill_keys]

    assert ids == ["una"]
    assert skills("una") == ["Counterpunch II", "Close Quarters", "Thick Hide II"]
    assert skills("odile-marchetti") == ["Counterpunch", "Close Quarters", "Thick Hide"]
    assert pack.cards["skill/thick-hide-ii"].flavour == "Retold."


def test_a_space_named_like_an_investigator_gives_way_and_the_map_follows():
    data = example() | {"investigators": starter_copy()["investigators"][1:3]}
    spaces = data["episodes"][0]["spaces"]
    named(spaces, "Lane")["name"] = data["episodes"][0]["start"] = "Odile Marchetti"

    pack, _, _ = added_to_starter(data, "episode", "old-mill")

    state = games.load(DMD, 2, {"episode": "old-mill"}, pack.json).new(seed=1)
    assert state.position.investigators[0].space == "odile-marchetti-ii"


def test_a_sect_brings_the_great_old_one_that_it_worships():
    data = example(CULTISTORM) | {"with_starter": ["all"]}
    data["great_old_ones"] = [{"name": "The Weir", "sect": "eye", "symbols": ["eye"]}]
    data["sects"][0]["cultists"][0]["worships"] = "The Weir"

    pack, _, lengths = added_to_starter(data, "sects", "night-shift")

    assert pack.old_ones[pack.cultists["miller"].worships.id].name == "The Weir"
    assert "old-mill" not in pack.locations
    starter = uploads.starter_of(CULTISTORM)
    assert mix(pack, lengths, [], starter).pack.cards.keys() == starter.cards.keys()
