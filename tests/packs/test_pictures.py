"""A pack's own pictures."""

import base64
import io
import json
import random

import pytest
from PIL import Image, ImageOps, PngImagePlugin

import eldertable
from eldertable import games
from eldertable.packs.reading.camera_data import without_camera_data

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


def photo(kind, orientation=6, **options):
    """A picture with something private in each place where its format has room for it."""
    exif, text, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif.update({0x0112: orientation, 0x010F: "private maker", 0x8825: {18: "private place"}})
    text.add_text("Author", "private name")
    pixels = Image.frombytes("RGB", (48, 32), random.Random(1).randbytes(48 * 32 * 3))
    pixels.save(file, kind, exif=exif, xmp=b"private", comment="private", pnginfo=text, **options)
    return file.getvalue() + b"a private film"


def upright(data):
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    return image.size, image.tobytes()


@pytest.mark.parametrize(("orientation", "size"), [(1, (48, 32)), (6, (32, 48))])
@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "restart_marker_blocks": 1}),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("PNG", {}),
        ("WEBP", {}),
    ],
)
def test_a_photo_loses_its_camera_data_and_keeps_its_pixels_and_its_way_up(
    draft, kind, options, orientation, size
):
    taken = photo(kind, orientation, **options)
    (pictured(draft).folder / "art/ghoul.png").write_bytes(taken)

    [url] = draft.read().pictures.values()

    kept = base64.b64decode(url.partition(",")[2])
    assert b"private place" in taken
    assert b"private" not in kept
    assert upright(kept) == (size, upright(taken)[1])
    assert without_camera_data(kept) == kept


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_photo_is_cleaned_as_far_as_it_goes(kind):
    taken, rng = photo(kind), random.Random(2)
    exif = taken.index(b"MM\0*")
    for _ in range(200):
        damaged = bytearray(taken[: rng.randrange(exif + 60, len(taken))])
        damaged[exif + rng.randrange(60)] = rng.randrange(256)

        assert b"private" not in without_camera_data(bytes(damaged))


def test_a_stored_pack_keeps_its_pictures_as_they_are(draft):
    url = f"data:image/jpeg;base64,{base64.b64encode(photo('JPEG')).decode()}"
    stored = json.loads(draft.read().json) | {"pictures": {"a": url}}

    game = games.load("death-may-die", 2, {}, json.dumps(stored).encode())

    assert game.components().pictures == {"a": url}


def test_a_space_and_a_whole_map_have_pictures(draft):
    pictured(draft).change(HOUSE, "name: Hall", "name: Hall, picture: ghoul.png")
    draft.change(HOUSE, "spaces:", "background: {picture: ghoul.png, size: [12, 9]}\nspaces:")

    shown = eldertable.load("death-may-die", 2, pack=draft.folder).components()

    [picture], house = shown.pictures, shown.episodes["house"]
    assert [space.name for space in house.spaces if space.picture == picture] == ["Hall"]
    assert (house.background.picture, house.background.size) == (picture, (12, 9))
