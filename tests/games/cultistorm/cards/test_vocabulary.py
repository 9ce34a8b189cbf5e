"""What each noun, number, filter and ranking finds in one position."""

import re

import pytest

from eldertable.games.cultistorm.pack.vocabulary import COMMON, for_location, for_old_one
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.model import slug
from tests.games.cultistorm.stories import position

TOWN = {
    "abbey": {"enemies": "guard diver", "active": True},
    "bridge": {"sealed": True, "enemies": "astrologer"},
    "crypt": {"enemies": "watcher pilgrim stray yig"},
    "docks": {"ward": 1, "trophies": 1},
    "cultist_marker": 3,
    "insanity": 2,
    "permanent": True,
    "hand": "star eye eye wild",
    "items": "rope",
    "dice": "star",
    "trophies": "eye eye planet planet planet",
    "knowledge": "star star",
    "bo": {"location": "abbey", "insanity": 1},
    "cy": {"location": "crypt"},
}

FOUND = {
    "you": "ada",
    "everyone": "ada bo cy",
    "each investigator": "ada bo cy",
    "each ally": "bo cy",
    "lead player": "ada",
    "them": "cy",
    "giver": "cy",
    "receiver": "cy",
    "it": "watcher",
    "each enemy": "guard diver astrologer watcher pilgrim stray yig",
    "each cultist": "guard diver astrologer watcher pilgrim stray",
    "each star cultist": "astrologer",
    "each shield cultist": "guard",
    "each tentacle cultist": "diver",
    "each eye cultist": "watcher",
    "each planet cultist": "pilgrim",
    "each great old one": "yig",
    "Yig": "yig",
    "Dagon": "",
    "each location": "abbey bridge crypt docks estate",
    "the Docks": "docks",
    "here": "abbey",
    "there": "crypt",
    "next location": "bridge",
    "cultist marker": "docks",
    "each ally here": "bo",
    "each ally elsewhere": "cy",
    "each investigator there": "cy",
    "each sealed location": "bridge",
    "each cultist sealed": "astrologer",
    "each unsealed location": "abbey crypt docks estate",
    "each warded location": "docks",
    "each investigator active": "ada bo",
    "each location with trophies": "docks",
    "each investigator with trophies": "ada",
    "each investigator with items": "ada",
    "each cultist at Bridge": "astrologer",
    "each ally not at Crypt": "bo",
    "each location with a great old one": "crypt",
    "each location without a cultist": "docks estate",
    "each enemy there is cultist": "watcher pilgrim stray",
    "each enemy there other than it": "pilgrim stray yig",
    "most crowded location": "crypt",
    "least crowded location": "docks estate",
    "maddest investigator": "ada",
    "maddest ally": "bo",
    "sanest investigator": "cy",
    "bottom cultist": "guard astrologer watcher",
    "top cultist here": "diver",
}

COUNTED = {
    "insanity": 3,
    "card": 4,
    "item": 2,
    "die": 1,
    "trophy": 5,
    "knowledge": 2,
    "player": 3,
    "round": 1,
}

# A position in which each is false, and the moves that make it true.
FLAGS = {
    "alone": ({"bo": {"location": "abbey"}}, ["bo move:crypt"]),
    "moved": ({}, ["move:crypt"]),
    "support card": ({"bo": {"hand": "star"}}, ["bo support:bo/star:ada"]),
    "final act": (
        {"final_crystals": 4, "terror_marker": 4, "trophies": "eye"},
        ["learn:eye", "take-seal:abbey"],
    ),
}


def named_in(pack):
    places = {id: for_location(card) for id, card in pack.locations.items()}
    return places | {id: for_old_one(card) for id, card in pack.old_ones.items()}


@pytest.mark.parametrize(("words", "things"), FOUND.items())
def test_a_selector_finds(words, things):
    game, selector = position(abilities="{use: {draw: 1}}", **TOWN), Selector(words)
    selector.link(COMMON.adding(named_in(game.pack)))
    scope = Scope("item/charm", you=0, it="watcher", them=2)

    assert list(selector.candidates(game.state.position, scope)) == things.split()


def test_the_next_location_after_the_last_is_the_first():
    game = position(abilities="{use: {move: you, to: next location}}", location="estate")

    assert game.play("use:item/charm").ada.location == "abbey"


@pytest.mark.parametrize(("word", "number"), COUNTED.items())
def test_a_number_counts(word, number):
    game = position(abilities=f"{{use: {{draw: 1 per {word}, who: each ally}}}}", **TOWN)

    assert len(game.play("use:item/charm").bo.hand) == number


@pytest.mark.parametrize("word", FLAGS)
def test_a_statement_comes_true(word):
    pieces, moves = FLAGS[word]
    game = position(abilities=f"{{use: {{draw: 1}}, if: {word}}}", **pieces)
    assert game.moves(kind="use") == []

    assert game.play(*moves).moves(kind="use") == ["use:item/charm"]


@pytest.mark.parametrize(("hand", "trophies"), [("shield shield shield", 2), ("", 0)])
def test_fought(hand, trophies):
    game = position(
        abilities="{when: end of round, if: fought, do: {gain_trophies: 1, of: eye}}",
        abbey="guard",
        hand=hand,
    )
    game.play("target:guard").all_pass()
    game.play(*game.moves(kind="fight"))

    assert len(game.ada.trophies) == trophies


AT_IT = "trophies at it"


def test_the_trophies_at_a_location():
    effect = f"{{for_each: Docks, do: {{suffer: {AT_IT}}}}}"
    game = position(abilities=f"{{use: {effect}}}", docks={"trophies": 2})

    assert game.play("use:item/charm").ada.insanity == 2


def test_no_word_is_left_untried():
    tried = "-".join(map(slug, [*FOUND, *COUNTED, *FLAGS, "fought", "that ally", AT_IT]))

    def untried(words):
        return [word for word in words if not re.search(rf"\b{slug(word)}\b", tried)]

    spellings = [
        [w for w, t in COMMON.terms.items() if t is term] for term in COMMON.terms.values()
    ]

    assert [words for words in spellings if untried(words) == words] == []
    assert untried([*COMMON.filters, *COMMON.rankings]) == []
