"""A pack's own pictures."""

import base64
import json

import pytest
from PIL import Image

import eldertable
from eldertable import games

HOUSE = "episodes/house.yaml"


def pictured(draft, written="art/ghoul.png", kind="PNG", size=(8, 8)):
    (draft.folder / "art").mkdir()
    Image.new("RGB", size, "green").save(draft.folder / "art/ghoul.png", kind)
    return draft.change(HOUSE, "name: Ghoul", f"name: Ghoul, picture: '{written}'")


@pytest.mark.parametrize(
    ("written", "kind"),
    [("art/ghoul.png", "png"), ("Art\\Ghoul.PNG", "jpeg"), ("ghoul.png", "webp")],
)
def test_a_picture_is_known_by_its_content_and_travels_in_a_save(draft, written, kind):
    game = eldertable.load("death-may-die", 2, pack=pictured(draft, written, kind).folder)

    shown = eldertable.loads(game.new(seed=1).dumps()).game.components()

    data = base64.b64encode((draft.folder / "art/ghoul.png").read_bytes()).decode()
    assert shown.pictures[shown.cards["house/ghoul"].picture] == f"data:image/{kind};base64,{data}"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("art/goul.png", "The pack has no file 'art/goul.png'. Did you mean 'art/ghoul.png'?"),
        ("../my-pack/art/ghoul.png", "leaves the pack."),
        ("/art/ghoul.png", "leaves the pack."),
        ("C:\\art\\ghoul.png", "leaves the pack."),
    ],
)
def test_a_picture_is_looked_for_in_the_pack_alone(draft, written, cause):
    problem = pictured(draft, written).refusal()

    assert problem.startswith(f"{HOUSE}, line 24: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("kind", "size", "cause"),
    [
        ("GIF", (8, 8), "This is not a sound PNG, JPEG or WebP picture."),
        ("PNG", (4097, 1), "A picture has at most 4,096 pixels on a side."),
    ],
)
def test_a_bad_picture(draft, kind, size, cause):
    assert pictured(draft, kind=kind, size=size).refusal() == f"art/ghoul.png: {cause}"


def test_pictures_have_a_limit_of_their_own(draft):
    with (pictured(draft).folder / "art/ghoul.png").open("ab") as file:
        file.write(bytes(8_000_000))

    assert draft.refusal() == "art/ghoul.png: A pack holds at most 8 MB of pictures."


def test_a_saved_pack_cannot_point_a_picture_elsewhere(draft):
    stored = json.loads(draft.read().json) | {"pictures": {"a": "/api/games"}}

    with pytest.raises(ValueError, match="Its pictures are damaged"):
        games.load("death-may-die", 2, {}, json.dumps(stored).encode())
