"""Taking out of a picture's file where, when, by whom and with what it was made.

Only the parts that draw it are kept, byte for byte, and which way up it is. Pillow could do this
only by decoding and encoding it, which would cost a photo some quality at every reading.
"""

import re
import struct
import warnings
from collections.abc import Iterator
from zlib import crc32

_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_APP1, _COMMENT, _END = 0xE1, 0xFE, 0xD9
_JPEG_COLOURS = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
"""The application segments that say how to read the colours, and how each begins."""

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT acTL fcTL fdAT".split()

_WEBP_KEPT = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_HAS_EXIF, _HAS_XMP = 0x08, 0x04


def without_camera_data(picture: bytes) -> bytes:
    """What is no JPEG, PNG or WebP comes back as it is."""
    if picture.startswith(b"\xff\xd8"):
        return b"".join(_jpeg_parts(picture))
    if picture.startswith(_PNG):
        return b"".join(_png_parts(picture))
    if picture.startswith(b"RIFF") and picture[8:12] == b"WEBP":
        return _webp(picture)
    return picture


def _orientation_alone(exif: bytes) -> bytes:
    """EXIF data that says only how the picture is turned. Empty if it is not."""
    from PIL import Image

    written, kept = Image.Exif(), Image.Exif()
    try:
        with warnings.catch_warnings(action="ignore"):
            written.load(exif)
            turn = written.get(_ORIENTATION)
    except (OSError, SyntaxError, ValueError, struct.error):
        return b""
    if not isinstance(turn, int) or not 2 <= turn <= 8:
        return b""
    kept[_ORIENTATION] = turn
    return kept.tobytes().removeprefix(_EXIF)


def _jpeg_parts(data: bytes) -> Iterator[bytes]:
    at, exif_seen = 0, False
    while found := _JPEG_MARKER.search(data, at):
        marker, start = found[0][1], found.end()
        if marker == _END:
            # Phones put further pictures and films after it.
            yield data[at:start]
            return
        yield data[at : found.start()]
        at = start + max(2, int.from_bytes(data[start : start + 2]))
        body = data[start + 2 : at]
        if marker == _APP1 and body.startswith(_EXIF) and not exif_seen:
            exif_seen = True
            if exif := _orientation_alone(body):
                yield found[0] + (2 + len(_EXIF + exif)).to_bytes(2) + _EXIF + exif
        elif _draws_jpeg(marker, body):
            yield data[found.start() : at]
    yield data[at:]


def _draws_jpeg(marker: int, body: bytes) -> bool:
    if marker in _JPEG_COLOURS:
        return body.startswith(_JPEG_COLOURS[marker])
    return marker != _COMMENT and not 0xE0 <= marker <= 0xEF


def _png_parts(data: bytes) -> Iterator[bytes]:
    yield _PNG
    at, kind, exif_seen = len(_PNG), b"", False
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_KEPT:
            yield data[at:end]
        elif kind == b"eXIf" and not exif_seen:
            exif_seen = True
            if exif := _orientation_alone(data[at + 8 : end - 4]):
                yield len(exif).to_bytes(4) + kind + exif + crc32(kind + exif).to_bytes(4)
        at = end


def _webp(data: bytes) -> bytes:
    kept, exif, at = bytearray(b"WEBP"), None, 12
    last = min(len(data), 8 + int.from_bytes(data[4:8], "little"))
    while at < last:
        kind, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        end = at + 8 + size + size % 2
        if kind in _WEBP_KEPT:
            kept += data[at:end]
        elif kind == b"EXIF" and exif is None:
            exif = _orientation_alone(data[at + 8 : at + 8 + size])
        at = end
    if kept[4:8] == b"VP8X" and len(kept) > 12:
        kept[12] &= ~(_HAS_EXIF | _HAS_XMP)
        if exif:
            kept[12] |= _HAS_EXIF
            kept += b"EXIF" + len(exif).to_bytes(4, "little") + exif
    return b"RIFF" + len(kept).to_bytes(4, "little") + kept
