"""Names take the article and the plural that an English speaker would give them."""

import pytest

from eldertable.packs.language.grammar import definite, indefinite, plural_of, said_of


@pytest.mark.parametrize(
    "name",
    [
        *("Room 7", "Room 12b", "Berth Nine", "Cell One", "Platform B", "Ward IV", "B Deck"),
        *("Hester's Room", "Captain Orne\u2019s Cabin", "St Agnes", "13 Tarry Lane"),
        *("Water Street", "Upstairs", "La Cripta", "地下室", "Подвал"),
    ],
)
def test_a_proper_name_takes_no_article(name):
    assert definite(name) == name


@pytest.mark.parametrize(
    "name", ["Attic", "Diggers' Camp", "Hall of the Nine", "2nd Floor", "Deep One", "Café"]
)
def test_a_common_name_takes_the(name):
    assert definite(name) == f"the {name}"


def test_an_authors_own_article_is_kept():
    assert definite("The Warden's Office") == "the Warden's Office"
    assert definite("A Dark Room") == "a Dark Room"
    assert indefinite("The Watcher") == "the Watcher"


@pytest.mark.parametrize(
    "words",
    [
        *("a Ghoul", "an Idol", "an Hourglass", "a Unicorn", "an Urn", "an Unnamed Thing"),
        *("a One-Eyed Sailor", "a Eulogy", "an X-Ray", "an Éclair", "an 8-Ball", "a Hound"),
    ],
)
def test_a_or_an_goes_by_the_sound(words):
    assert indefinite(words.partition(" ")[2]) == words


@pytest.mark.parametrize(
    ("one", "several"),
    [
        *(("Ghoul", "Ghouls"), ("Effigy", "Effigies"), ("Compass", "Compasses")),
        *(("Watchman", "Watchmen"), ("Talisman", "Talismans"), ("Knife", "Knives")),
        *(("Hound of the Moor", "Hounds of the Moor"), ("Fumes", "Fumes"), ("鬼", "鬼")),
    ],
)
def test_plurals(one, several):
    assert plural_of(one) == several


def test_a_clause_is_said_of_others():
    assert said_of("each ally", "you cannot Run") == "no ally can Run"
    assert said_of("each ally", "your hand holds 1 more card") == (
        "the hand of each ally holds 1 more card"
    )
