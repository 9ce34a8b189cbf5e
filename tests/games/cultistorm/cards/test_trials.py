"""`pack check` says why a card never did anything, and says nothing of a card that works."""

import json

from eldertable import games
from eldertable.lab.workshop.checking import try_out

RARE = [
    *(
        {"gives": "eye", "if": condition}
        for condition in ("final act", "at least 3 knowledge", "at least 5 players", "Rhan-Tegoth")
    ),
    {"gives": "eye", "against": "Rhan-Tegoth"},
    {"use": {"feed": "Rhan-Tegoth"}},
    {"use": {"banish": "a planet cultist warded sealed"}},
    {"when": "a great old one awakens", "against": "Azathoth", "do": {"draw": 1}},
    {"when": "you defeat an enemy", "against": "Yig", "do": {"draw": 1}},
    {"when": "you seal a location", "whose": "an ally", "do": {"draw": 1}},
]


def warnings(folder, abilities, patience=100):
    """Of a pack that adds an Item for each ability to the starter box."""
    items = [
        {"name": f"Charm {number}", "duration": "permanent", "abilities": ability}
        for number, ability in enumerate(abilities, 1)
    ]
    pack = {"format": 1, "game": "cultistorm", "name": "Charms", "with_starter": "all"}
    (folder / "pack.yaml").write_text(json.dumps(pack | {"items": items}, indent=1))
    return [found.cause for found in try_out(games.read_pack(folder), patience=patience).warnings]


def test_a_card_that_only_needs_a_rare_position_is_not_warned_of(tmp_path):
    assert warnings(tmp_path, RARE) == []


def test_a_card_that_can_never_work_is_warned_of_with_the_cause(tmp_path):
    dead = [
        {"gives": "eye", "if": "at least 5 insanity"},
        {"gives": "eye", "if": "at least 5 sealed locations"},
        {"use": {"banish": "a cultist here elsewhere"}},
    ]

    causes = [warning.split(", ")[1] for warning in warnings(tmp_path, dead, patience=10)]

    assert causes == [
        "it was never true that you have at least 5 Insanity",
        "it was never true that there are at least 5 sealed Locations",
        "'a cultist here elsewhere' never came to anything that it works on",
    ]


def test_a_card_that_stops_every_insanity_is_warned_of(tmp_path):
    shelter = {"when": "you would suffer insanity", "do": {"prevent": 1}}

    [warning] = warnings(tmp_path, [shelter, shelter | {"once_per": "round"}], patience=10)

    assert warning.startswith("This stops Insanity without limit")
