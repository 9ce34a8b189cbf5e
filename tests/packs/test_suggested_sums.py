"""The editor offers shares, distances and superlatives as one types."""

from copy import deepcopy

import pytest

import eldertable
from eldertable.packs.editing.suggestions import suggest


@pytest.mark.parametrize(
    ("key", "typed", "offered"),
    [
        ("stress", "half cult", "half Cultists"),
        ("stress", "distance elder", "distance to elder one"),
        ("who", "fewest items", "whoever has the fewest Items"),
    ],
)
def test_a_phrase_is_found_by_its_words(key, typed, offered):
    starter = eldertable.load("death-may-die", players=2).pack
    data = deepcopy(starter.source.data)
    data["episodes"][0]["advance"] = [{"stress": "1"}]

    found = suggest(data, ("episodes", 0, "advance", 0, key), typed, starter)

    assert offered in [phrase.value for phrase in found]
