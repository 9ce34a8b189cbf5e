from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from PIL import Image
from ruamel.yaml import YAML

from eldertable import games
from eldertable.bots import Bot
from eldertable.lab.workshop import editing, uploads
from eldertable.packs.editing import schemas
from eldertable.packs.editing.yaml_text import read_yaml, write_yaml
from eldertable.packs.problems import BrokenPack
from tests.packs.editing.drafting import (
    GAMES,
    MILL,
    SCRATCHING,
    at,
    playable,
    template,
    through_a_zip,
)
from tests.packs.fuzzing import zipped
from tests.packs.test_pictures import photo, upright

HEAD = b"format: 1\ngame: cultistorm\nname: Mine\n"
AWKWARD = [
    *("Lot #4", "No", "on", "a: b", "null", "~", "", "007", "1.50", "<<", "- x", "[a]", "a, b"),
    *("'tis", '"so"', "*star", "&c", "!", "? x", "%", "@", "two\nlines", "tab\tbed", " edge "),
    *("Кто там", "🐙", "\\", "---", "...", "x:", "1925-03-01"),
]


def exported(draft):
    return ZipFile(BytesIO(editing.export_zip(schemas.AboutDraft(draft))))


def png(colour):
    file = BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


def history(game, pack, seed):
    state, bot = games.load(game, None, {}, pack).new(seed=seed), Bot("standard", seed)
    events = []
    while state.result is None:
        seat = state.waiting[0]
        events += state.play(seat, bot.choose(state.seen_by(seat)))
    return events


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_box_goes_through_the_editor_and_gives_the_same_games(game, tmp_path):
    folder = uploads.starter_of(game).design_tools().template.parents[1] / "starter"
    original = {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*.yaml")}

    draft = editing.import_zip(zipped(original)).draft
    (tmp_path / "out.zip").write_bytes(editing.export_zip(schemas.AboutDraft(draft)))

    pack = games.read_pack(tmp_path / "out.zip")
    for seed in range(2):
        assert history(game, pack, seed) == history(game, None, seed)


def test_an_export_reads_as_a_person_would_write_it():
    files = exported(template())

    assert files.namelist() == ["episodes/1-old-mill.yaml", "pack.yaml"]
    assert files.read("pack.yaml").startswith(b"format: 1\ngame: death-may-die\n")
    assert (
        "mythos:\n"
        "  - name: Scratching\n"
        "    summoning: yes\n"
        "    copies: 2\n"
        "    effect: {move: each rat king, toward: you, spaces: 2}\n"
    ) in files.read("episodes/1-old-mill.yaml").decode()


def test_awkward_text_stays_the_same_text_for_any_reader():
    rng = Random(0)
    long = [
        " ".join(rng.choices(AWKWARD + ["word"] * 200, k=rng.randint(20, 60))) for _ in range(60)
    ]
    for text in AWKWARD + long:
        value = [{"name": text, "art": [text], "do": {"say": text}}]

        written = write_yaml(value)

        assert read_yaml(written) == value
        assert YAML(typ="safe", pure=True).load(f"%YAML 1.1\n---\n{written}") == value


def test_a_faulty_draft_goes_out_and_comes_back_whole():
    draft = template()
    at(draft, *SCRATCHING).update(copies="many", effect=[{"sing": ["a", {}]}], colour=None)
    draft.data["episodes"] += [{"name": "Pack"}, {"name": "A"}]
    draft.data |= {"skills": [], "insanities": [{}, "?"]}

    assert through_a_zip(draft) == draft


def test_a_spreadsheet_with_faulty_values_is_imported_with_its_pictures():
    sheet = b"Name,Duration,Picture,Notes\nLamp,for ever,lamp.png,mine\nRope,discard,lost.png,\n"
    files = {"pack.yaml": HEAD, "items.csv": sheet, "photos/lamp.png": png("red")}

    imported = editing.import_zip(zipped(files))

    assert imported.draft.data["items"] == [
        {"name": "Lamp", "duration": "for ever", "picture": "lamp.png"},
        {"name": "Rope", "duration": "discard", "picture": "lost.png"},
    ]
    assert imported.draft.pictures == {"lamp.png": png("red")}
    assert [word in " ".join(imported.notes) for word in ("Notes", "lost.png")] == [True, True]


def test_a_zip_that_is_taken_whole_brings_no_notes():
    files = {"pack.yaml": HEAD, "items.csv": b"Name,Duration\nRope,discard\n"}

    assert editing.import_zip(zipped(files)).notes == []


def test_a_photo_has_no_camera_data_once_it_is_imported_or_exported():
    sheet, draft = b"Name,Picture\nLamp,lamp.jpg\n", template()
    at(draft, *MILL)["background"] = {"picture": "tiles.jpg"}
    draft.pictures = {"tiles.jpg": photo("JPEG")}

    files = {"pack.yaml": HEAD, "items.csv": sheet, "lamp.jpg": photo("JPEG")}
    imported = editing.import_zip(zipped(files)).draft.pictures["lamp.jpg"]
    exported = ZipFile(BytesIO(editing.export_zip(schemas.AboutDraft(draft)))).read("tiles.jpg")

    assert b"private" not in imported + exported
    assert upright(imported) == upright(exported) == upright(photo("JPEG"))


def test_a_box_that_has_lost_all_its_pictures_is_still_imported():
    sheet = "Name,Picture\n" + "".join(f"Lamp {n},{n}.png\n" for n in range(250))

    imported = editing.import_zip(zipped({"pack.yaml": HEAD, "items.csv": sheet.encode()}))

    assert len(imported.draft.data["items"]) == 250


def test_only_a_file_that_cannot_be_read_is_refused():
    with pytest.raises(BrokenPack, match=r"items\.yaml, line 1: A bracket opens"):
        editing.import_zip(zipped({"pack.yaml": HEAD, "items.yaml": b"- {name: Lamp"}))


def test_pictures_are_exported_under_names_that_a_pack_can_read():
    draft = template()
    at(draft, *MILL)["picture"], at(draft, *SCRATCHING)["picture"] = "art/mill.png", "_x.yaml"
    draft.pictures = {"art/mill.png": png("red"), "_x.yaml": png("blue"), "unused.png": png("tan")}

    back = through_a_zip(draft)

    assert back.pictures[at(back, *SCRATCHING, "picture")] == png("blue")
    assert back.pictures["art/mill.png"] == png("red")
    assert len(playable(back).pictures) == len(back.pictures) == 2


def test_one_part_is_shown_as_yaml_and_read_back_in_the_forms_shape():
    draft, trail = template(), [*SCRATCHING, "effect"]

    shown = editing.write_yaml(schemas.AboutPart(draft, [*trail, 0]))
    read = editing.read_yaml(schemas.AboutYaml(draft, trail, "may: advance"))

    assert shown.text == "move: each rat king\ntoward: you\nspaces: 2\n"
    assert read.value == [{"may": [{"advance": "yes"}]}]
    with pytest.raises(BrokenPack, match="nests at most 32 deep"):
        editing.read_yaml(schemas.AboutYaml(draft, trail, "[" * 50 + "]" * 50))
