"""A pack's own pictures. They are kept in its data, so they go wherever it goes."""

import re
import unicodedata
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any

from eldertable.kernel.errors import quoted
from eldertable.packs.limits import MB, Allowance, LimitExceeded
from eldertable.packs.problems import BrokenPack, Place, Trail, closest, refusal, suggesting
from eldertable.packs.reading.camera_data import without_camera_data
from eldertable.packs.reading.files import Files
from eldertable.packs.reading.source import Source

KEY = "pictures"
LONGEST_SIDE = 4096
_ADDRESS = re.compile(r"data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+")


def gather(source: Source, files: Files) -> None:
    """Put an id in place of each `picture`, and the pictures, less their camera data, by id."""
    if source.data.pop(KEY, None) is not None:
        source.report((KEY,), "Pictures need no list. Give each card its `picture`.")
    names = {name.casefold(): name for name in files.names}
    by_last_part: dict[str, list[str]] = {}
    for folded, name in names.items():
        by_last_part.setdefault(folded.rpartition("/")[2], []).append(name)
    room, ids, pictures = Allowance(files.limits.picture_megabytes, MB), dict[str, str](), {}
    for card, trail in list(_pictured(source.data, ())):
        try:
            name = _find(card.pop("picture"), names, by_last_part)
        except ValueError as error:
            source.report((*trail, "picture"), str(error))
            continue
        if name not in ids:
            ids[name] = ""
            try:
                data = files.read(name)
                room.spend(len(data), Place(name))
                data = without_camera_data(data)
                address = f"data:image/{_format(name, data)};base64,{b64encode(data).decode()}"
            except LimitExceeded:
                raise
            except BrokenPack as broken:
                source.note(broken.problems)
                continue
            ids[name] = sha256(data).hexdigest()[:16]
            pictures[ids[name]] = address
        card["picture"] = ids[name]
    if pictures:
        source.data[KEY] = pictures


def kept_in(data: dict[str, Any]) -> dict[str, str]:
    """Each picture as a data URL. A stored pack may have come in anyone's record."""
    pictures = data.get(KEY, {})
    if not isinstance(pictures, dict) or not all(
        isinstance(address, str) and _ADDRESS.fullmatch(address) for address in pictures.values()
    ):
        raise refusal("The pack", "Its pictures are damaged.")
    return pictures


def file_name(url: str) -> str:
    """What the picture in a data URL is stored and served as: its hash and its format."""
    kind, _, data = url.removeprefix("data:image/").partition(";base64,")
    return f"{sha256(b64decode(data)).hexdigest()}.{kind}"


def _pictured(value: Any, trail: Trail) -> Iterator[tuple[dict[str, Any], Trail]]:
    if isinstance(value, dict) and isinstance(value.get("picture"), str):
        yield value, trail
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, list | dict):
            yield from _pictured(part, (*trail, key))


def _find(written: str, names: dict[str, str], by_last_part: dict[str, list[str]]) -> str:
    """Only among the pack's own files. Case is ignored, as the author's system may do."""
    path = PurePosixPath(unicodedata.normalize("NFC", written[:500].strip()).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in written:
        raise ValueError(
            f"{quoted(written)} leaves the pack. Put the picture in the pack, "
            "and give its path from the folder of pack.yaml."
        )
    folded = str(path).casefold()
    found = [names[folded]] if folded in names else by_last_part.get(folded, [])
    if len(found) > 1:
        raise ValueError(f"{quoted(written)} could be {found[0]} or {found[1]}. Say which.")
    if not found:
        guess = names.get(closest(folded, names) or "") or closest(path.name, by_last_part)
        raise ValueError(f"The pack has no file {quoted(written)}.{suggesting(guess)}")
    return found[0]


def _format(name: str, data: bytes) -> str:
    """Judged by content, whatever the name says. No pixel is decoded."""
    from PIL import Image

    too_large = refusal(name, f"A picture has at most {LONGEST_SIDE:,} pixels on a side.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            kind, size = image.format or "", image.size
            image.verify()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise refusal(name, "This is not a sound PNG, JPEG or WebP picture.") from None
    if max(size) > LONGEST_SIDE:
        raise too_large
    # Cameras write JPEG with more pictures after the first.
    return "jpeg" if kind == "MPO" else kind.lower()
