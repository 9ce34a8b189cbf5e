import pytest

from eldertable.tables.commands import lobby, people
from eldertable.tables.errors import Invalid
from eldertable.tables.model.seats.typed_text import distinct, tidy
from tests.tables.sitting import ADA, BEN, started
from tests.tables.test_people import notes

# Escaped, since the pairs could not be told apart otherwise.
ALIKE = {
    "zero-width space": ("Ben", "Ben\u200b"),
    "soft hyphen": ("Ben", "B\u00aden"),
    "Hangul filler": ("Ben", "Ben\u3164"),
    "variation selector": ("Ben", "Be\ufe0fn"),
    "empty Braille cell": ("Ben", "Ben\u2800"),
    "case": ("Ian", "iAN"),
    "full width": ("Ben", "\uff22\uff45\uff4e"),
    "mathematical bold": ("Ben", "\U0001d401en"),
    "ligature": ("Sofia", "So\ufb01a"),
    "spacing": ("Mary Ann", "MaryAnn"),
    "Cyrillic small letter": ("Ada", "Ad\u0430"),
    "Cyrillic capital": ("Ben", "\u0412en"),
    "Cyrillic under an accent": ("Zo\u00eb", "Zo\u0451"),
    "Greek capitals": ("Zoe", "\u0396\u039f\u0395"),
    "Greek lunate sigma": ("Cy", "\u03f9y"),
    "capital i for l": ("Alice", "AIice"),
    "zero for O": ("Otto", "0tto"),
    "rn for m": ("Tom", "Torn"),
    "Latin in a Cyrillic name": ("\u0412\u0435\u0440\u0430", "Bepa"),
    "katakana for kanji": ("\u529b", "\u30ab"),
    "Persian yeh": ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
}
HONEST = [
    *("Ben", "Bea", "Zoe", "Zoë", "Eli", "Ell", "Lia", "Иван", "Инна", "Νίκος"),
    *("李明", "李娜", "さくら", "민준", "민서", "प्रिया", "प्रिय", "สมชาย"),
    *("محمد", "علی\u200cمحمد", "דוד"),
    *("🐙", "🦑", "❤️", "👩\u200d🔬", "👨\u200d🔬", "👍🏽", "👍🏿"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE.values(), ids=ALIKE)
def test_a_name_that_looks_like_another_gets_a_number(one, other):
    assert distinct(other, [one], 40) == f"{other} 2"
    assert distinct(one, [other], 40) == f"{one} 2"


def test_the_number_makes_no_lookalike_either():
    assert distinct("Ben", ["Ben", "B\u0435n2"], 40) == "Ben 3"


def test_honest_names_in_any_script_stay_as_typed():
    for name in HONEST:
        assert distinct(tidy(name, "A name", 40), set(HONEST) - {name}, 40) == name


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \ufe0f"])
def test_a_name_must_leave_a_mark(name):
    with pytest.raises(Invalid, match="cannot be empty"):
        tidy(name, "A name", 40)


@pytest.mark.anyio
async def test_the_log_tells_a_player_from_their_double(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben", "Cy", "Di"])
    await table.apply(lobby.watch, "Ben\u200b", "double")

    await table.apply(people.hand_seat, ADA, BEN, 4)

    assert notes(table) == ["Ben\u200b 2 now plays for Ben."]
