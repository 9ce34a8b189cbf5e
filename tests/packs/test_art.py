"""A card's `art`, and what is drawn for a pack that has none."""

import json
from pathlib import Path

import pytest

import eldertable
from eldertable.packs.art.words import WORDS, Art, read_art

HOUSE = "episodes/house.yaml"
CO_OPS = ["death-may-die", "cultistorm"]


def ghoul(draft, art):
    return draft.change(HOUSE, "name: Ghoul", f"name: Ghoul, art: {art}")


def without_art(value):
    if isinstance(value, dict):
        return {key: without_art(inner) for key, inner in value.items() if key != "art"}
    return [without_art(inner) for inner in value] if isinstance(value, list) else value


def components_without_art(id):
    """The starter box, as a game that began before packs had art holds it."""
    pack = eldertable.load(id).pack
    stored = pack.restore(json.dumps(without_art(json.loads(pack.json))).encode())
    return eldertable.load(id, pack=stored).components()


def stored_without_art(id):
    return {card.name: card for card in components_without_art(id).cards.values()}


def test_phrases_give_parts_and_their_colours():
    assert read_art(["Woman, bob,, top hat", "red coat, teal"]) == {
        "face": "woman",
        "hair": "bob",
        "hat": "top-hat",
        "clothes": "coat",
        "clothes_colour": "red",
        "colour": "teal",
    }


@pytest.mark.parametrize("written", ["'white worm, wings, red'", "[white worm, wings, red]"])
def test_art_reaches_the_client_and_travels_in_a_save(draft, written):
    game = eldertable.load("death-may-die", 2, pack=ghoul(draft, written).folder)

    shown = eldertable.loads(game.new(seed=1).dumps()).game.components()

    assert shown.cards["house/ghoul"].art == Art("red", "worm", "wings", body_colour="white")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("red clohce", "'clohce' is not a word for art. Did you mean 'cloche'?"),
        ("old woman", "'old woman' is not a word for art. Put commas between its words."),
        ("red lantern", "'lantern' takes no colour. Put a comma after 'red'."),
        ("[fez, bowler]", "The art's hat cannot be both 'fez' and 'bowler'."),
    ],
)
def test_a_wrong_word_is_a_problem_at_its_place(draft, written, cause):
    refusal = ghoul(draft, written).refusal()

    lines = (draft.folder / HOUSE).read_text("utf-8").splitlines()
    line = next(
        number for number, text in enumerate(lines, 1) if "art:" in text and "Ghoul" in text
    )
    assert refusal == f"{HOUSE}, line {line}: {cause}"


def test_stages_are_their_elder_one_growing():
    shown = eldertable.load("death-may-die").components()

    stages = [shown.cards[key].art for key in shown.elder_ones["cthulhu"].stages]

    assert [(art.body, art.stage) for art in stages] == [("sleeper", n) for n in (1, 2, 3, 4)]


def test_a_box_with_no_art_is_drawn_from_its_names_and_icons():
    cards = stored_without_art("death-may-die") | stored_without_art("cultistorm")

    bodies = {"Yig": "serpent", "Dagon": "leviathan", "Grey Beast": "hound", "Ghoul": "ghoul"}
    assert {name: cards[name].art.body for name in bodies} == bodies
    harpooner, nurse = cards["Ingrid Solvang"].art, cards["Night Nurse"].art
    assert (harpooner.body, harpooner.face, harpooner.prop) == (None, "woman", "harpoon")
    assert (nurse.body, nurse.face, nurse.hat) == ("person", "woman", "nurse-cap")
    assert cards["Snake Handler"].art.body == cards["The Modeller"].art.body == "person"


def test_a_room_takes_any_number_of_furnishings():
    assert read_art(["library, piano, great bell, piano"]) == {
        "room": "library",
        "furnishings": ("piano", "great-bell"),
    }


def test_a_space_with_no_art_is_furnished_from_its_name_or_else_its_floor():
    episodes = components_without_art("death-may-die").episodes.values()
    spaces = [space for episode in episodes for space in episode.spaces]
    rooms = {space.name: space.art.room for space in spaces}
    mail = eldertable.load("death-may-die", pack=Path(__file__).parents[2] / "examples/night-mail")

    assert (rooms["Belfry"], rooms["Statue Court"]) == ("belfry", "sculpture-hall")
    assert (rooms["Gallery of Wives"], rooms["Long Gallery"]) == ("tomb", "gallery")
    assert all(("stairs" in s.art.furnishings) == bool(s.staircase) for s in spaces)
    assert all(space.art.room for space in mail.components().episodes["night-mail"].spaces)


def test_a_card_with_no_art_has_a_picture_that_fits_its_name_and_type():
    cards = stored_without_art("death-may-die") | stored_without_art("cultistorm")

    peal, tin = cards["The Peal"].art, cards["The Paymaster's Tin"].art
    assert (peal.staging, peal.emblem) == ("omen", "bell")
    assert (tin.staging, tin.emblem) == ("still-life", "coin")
    assert cards["Widow's Light"].art.scene == "lighthouse"
    assert cards["Miss Pruitt"].art.face == "woman"
    assert all(card.art for card in cards.values())


@pytest.mark.parametrize("id", CO_OPS)
def test_no_two_of_a_box_look_alike_with_art_or_without(id):
    for cards in (eldertable.load(id).components().cards, stored_without_art(id)):
        drawn = [card.art for card in cards.values() if card.art]

        assert len(set(drawn)) == len(drawn) > 20

    people = [card for card in stored_without_art(id).values() if "investigator" in card.type]
    assert len({card.art.colour for card in people}) == len(people) >= 8


def test_a_word_means_one_thing_and_the_manual_lists_it():
    manual = (Path(__file__).parents[2] / "docs/designing/art.md").read_text("utf-8")
    every = [word for words in WORDS.values() for word in words]

    assert len(set(every)) == len(every)
    for words in WORDS.values():
        assert ", ".join(words) in manual
