"""Shares, limits, whoever has the most, and the names of Locations."""

import pytest

from eldertable.games.cultistorm.pack.card_text import rules_text
from eldertable.packs.problems import BrokenPack
from tests.games.cultistorm.stories import pack_with, position


def after(effect, **pieces):
    return position(abilities=f"{{use: {effect}}}", **pieces).play("use:item/charm")


def text(effect, pack="{}"):
    [line] = rules_text(pack_with(pack, terror=effect).cards["terror/omen"])
    return line.text


def test_half_of_your_insanity_is_healed():
    assert after("{heal: half your insanity}", insanity=3).total_insanity == [1, 0, 0]
    assert text("{heal: half your insanity}") == (
        "Heal Insanity equal to half your Insanity (rounded up)."
    )


def test_one_for_every_two_up_to_a_limit():
    effect = "{suffer: 1 per 2 cultists up to 1}"

    assert after(effect, abbey="guard").total_insanity == [0, 0, 0]
    assert after(effect, abbey="guard diver", crypt="diver-2 watcher").total_insanity == [1, 0, 0]
    assert text(effect) == "Suffer 1 Insanity for every 2 Cultists (at most 1 in all)."


@pytest.mark.parametrize(
    ("who", "insanity", "words"),
    [
        ("whoever holds the most cards", [0, 1, 0], "The Investigator with the most cards in hand"),
        ("each investigator with the fewest items", [0, 1, 1], "Each Investigator with the fewest"),
    ],
)
def test_whoever_holds_the_most_or_the_fewest(who, insanity, words):
    effect = f"{{suffer: 1, who: {who}}}"

    assert after(effect, hand="star", bo={"hand": "eye eye"}).total_insanity == insanity
    assert text(effect).startswith(words)


def test_the_location_with_the_most_trophies():
    effect = "{desecrate: the location with the most trophies}"
    game = after(effect, crypt={"trophies": 2}, docks={"trophies": 1})

    assert (game.crypt.trophies, game.docks.trophies) == (1, 1)
    assert text(effect) == "Remove 1 Trophy from the Location with the most Trophies."


def test_what_is_the_same_for_all_cannot_rank_them():
    with pytest.raises(BrokenPack, match="cannot be counted for an investigator"):
        text("{suffer: 1, who: whoever has the most rounds}")


def test_a_numbered_location_has_no_article():
    pack = "{locations: {name: Pier 9, abilities: {bonus: search}}}"

    assert text("{activate: Pier 9}", pack) == "Activate Pier 9."
