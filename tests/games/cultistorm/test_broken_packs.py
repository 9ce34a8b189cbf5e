"""A pack that could not be played is refused with the file, the line and the cause."""

import shutil

import pytest

from eldertable import games
from eldertable.packs.problems import BrokenPack
from tests.games.cultistorm.stories import PACK

SECT = """\
  - name: Choir
    great_old_one: {name: Nodens, sect: star, symbols: [star]}
    cultists: {name: %s, symbols: [eye, eye, eye], worships: %s}
"""


def refusal(tmp_path, file, old, new):
    path = shutil.copytree(PACK, tmp_path / "my-pack") / file
    text = path.read_text("utf-8") if old else ""
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(BrokenPack) as broken:
        games.read_pack(path.parent)
    return text[: text.index(old)].count("\n") + 1, str(broken.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("pack", "Omen, gems: 2", "Omen, gems: 1", "`gems` must be at least 2, not '1'."),
        (
            "pack",
            "activation_slots: 5",
            "activation_slots: 7",
            "`activation_slots` must lie within the `terror_slots`.",
        ),
        (
            "pack",
            "wards: 1",
            "board: [star, star, eye, shield, planet]",
            "`board` must list each of the five symbols once.",
        ),
        (
            "pack",
            "symbol: shield,",
            "symbol: sheild,",
            "There is no symbol 'sheild'. Did you mean 'shield'?",
        ),
        ("pack", ", support: {heal: 1}}", "}", "A card needs `support`, `combat` or both."),
        (
            "pack",
            "Rope, duration: permanent",
            "Rope, duration: discard",
            "Nothing uses this Item up, so its `duration` is `permanent`.",
        ),
        (
            "pack",
            "duration: event",
            "duration: permanent",
            "Only an event has an `effect`. Make the `duration` `event`, or move these steps "
            "into one of the `abilities`.",
        ),
        (
            "pack",
            "effect: {awaken: 2}",
            "effect: {suffer: 1}",
            "A Final Act that summons nothing needs an ending: `rounds` or `lost_when`.",
        ),
        (
            "pack",
            "effect: {suffer: 1}",
            "effect: {lasting: 2}",
            "Something that lasts needs `abilities`, `then` or both.",
        ),
        (
            "pack",
            "abilities: {gives: shield}",
            "abilities: {use: {draw: 1}, action: yes}",
            "Actions are not counted in this game. Remove `action`.",
        ),
        ("cultists", "[star, shield, eye]", "[star, shield]", "`symbols` needs at least 3."),
        (
            "cultists",
            "name: Stray",
            "name: Bo",
            "'Bo' is also the name of something else on the board.",
        ),
        (
            "cultists",
            "eye], worships: Cthulhu",
            "eye], worships: Azathoth",
            "A Cultist worships a Great Old One of the first wave.",
        ),
    ],
)
def test_a_fault_is_blamed_on_its_line(tmp_path, file, old, new, cause):
    line, said = refusal(tmp_path, f"{file}.yaml", old, new)

    assert f"{file}.yaml, line {line}: {cause}" in said.splitlines()


@pytest.mark.parametrize(
    ("name", "god", "cause"),
    [
        ("Nodens", "Nodens", "'Nodens' is also the name of something else on the board."),
        (
            "Alto",
            "Azathoth",
            "A Cultist worships a Great Old One of the first wave, or its own sect's.",
        ),
    ],
)
def test_a_special_sects_cultists_are_checked_too(tmp_path, name, god, cause):
    sect = SECT % (name, god)

    assert refusal(tmp_path, "sects.yaml", "", sect)[1] == f"sects.yaml, line 3: {cause}"


def test_a_pack_with_too_few_terror_cards_is_refused(tmp_path):
    _, said = refusal(tmp_path, "pack.yaml", "terror_slots: 6", "terror_slots: 9")

    assert said.endswith(": The Terror circle needs at least 8 cards.")
