"""Which names a reader could take for each other, after Unicode's standard on confusables."""

import re
import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs.confusables import confusables_data

_MARK = "\N{LEFT-TO-RIGHT MARK}"
# Besides spaces and format characters: fillers, variation selectors and the empty Braille cell.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)


def visible(text: str) -> str:
    """Only the characters that leave a mark."""
    inked = _BLANK.sub("", text)
    return "".join(c for c in inked if not c.isspace() and unicodedata.category(c) != "Cf")


@lru_cache(maxsize=4096)
def skeletons(name: str) -> frozenset[str]:
    """Two names look alike if they have one of these in common.

    A capital can resemble another letter than its small form does, as I resembles l. So case is
    folded both before and after shapes are. A compatibility form can likewise look unlike the
    letter that it stands for, so the name is read both as written and in its plain form.
    """
    forms = {visible(unicodedata.normalize(form, name)) for form in ("NFD", "NFKD")}
    forms |= {_shapes(form) for form in forms}
    return frozenset(_shapes(form.casefold()).casefold() for form in forms)


def _shapes(text: str) -> str:
    return unicodedata.normalize("NFD", text.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """For each letter, what stands for all the letters of its shape.

    The library lists a prototype's lookalikes, and for each of those only the prototype. It
    wraps right-to-left letters in direction marks, so its own look-up would miss them.
    """
    prototypes = {}
    for written, alike in confusables_data.items():
        letter, other = written.strip(_MARK), alike[0]["c"]
        if len(letter) == len(alike) == 1:
            prototype = other.strip(_MARK)
            in_a_pair = len(prototype) == len(confusables_data[other]) == 1
            prototypes[ord(letter)] = min(letter, prototype) if in_a_pair else prototype
    return prototypes
