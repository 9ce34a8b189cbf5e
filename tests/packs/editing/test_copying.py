import pytest

from eldertable.lab.workshop import editing
from eldertable.packs.editing import PackDraft, schemas
from tests.packs.editing.drafting import (
    CULTISTORM,
    DMD,
    GAMES,
    MILL,
    SCRATCHING,
    at,
    blank,
    check,
    playable,
    template,
)


def starters(game, name):
    return next(card.trail for card in editing.starter_cards(game).cards if card.name == name)


def copied(draft, trail):
    copy = editing.copy_card(schemas.AboutCopy(draft, trail))
    return PackDraft(copy.data), copy


def test_a_copied_card_brings_the_pieces_that_it_names():
    draft, copy = copied(template(), starters(DMD, "Royal Treasurer"))

    assert copy.trail == [*MILL, "monsters", 1]
    assert copy.notes == ["It brought along Obol and Ghoul."]
    assert "old-mill/obol" in playable(draft).cards


def test_a_card_comes_with_its_episode_if_the_draft_has_none():
    draft, copy = copied(blank(), starters(DMD, "The Lids Flutter"))

    assert at(draft, *copy.trail, "name") == "The Lids Flutter"
    assert copy.notes == ["It came with the whole of The Dead King's Eyes."]
    assert len(playable(draft).episodes) == 4


def test_the_first_card_of_a_list_does_not_put_out_the_starters():
    draft, _ = copied(template(), ["investigators", 0])

    assert len(playable(draft).investigators) == 10
    assert [*playable(draft).episodes] == ["old-mill"]


def test_a_second_copy_is_told_from_the_first():
    draft, _ = copied(blank(CULTISTORM), ["items", 0])
    draft, _ = copied(draft, ["items", 0])

    assert [item["name"] for item in draft.data["items"]] == ["Star Chart", "Star Chart (copy)"]


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_card_can_be_played_once_it_is_copied(game):
    for card in {card.form: card for card in editing.starter_cards(game).cards}.values():
        draft, copy = copied(blank(game), card.trail)

        assert at(draft, *copy.trail).get("name", "Cultist") == card.name
        assert playable(draft)


def test_a_new_name_follows_the_card_through_its_box():
    draft, sack = template(), [*MILL, "tokens", 0]
    at(draft, *SCRATCHING)["effect"] = [{"if": "at least 2 sacks", "then": [{"drop": "your sack"}]}]
    at(draft, *sack)["name"] = "Flour Bin"

    renamed = editing.rename(schemas.AboutRename(draft, sack, "Sack"))

    after = PackDraft(renamed.data)
    assert at(after, *SCRATCHING, "effect") == [
        {"if": "at least 2 Flour Bin", "then": [{"drop": "your Flour Bin"}]}
    ]
    assert at(after, *MILL, "goal") == "Burn all three Sacks."
    assert check(after).problems == []


@pytest.mark.parametrize(
    ("card", "into", "lands"),
    [
        (["cultists", 0], ["sects", 0], ["sects", 0, "cultists", 1]),
        (["sects", 0, "cultists", 0], [], ["cultists", 0]),
        (["sects", 0, "great_old_one"], ["sects", 0], ["sects", 0, "great_old_one"]),
    ],
)
def test_a_copy_lands_where_it_was_asked_for(card, into, lands):
    draft = blank(CULTISTORM)
    draft.data["sects"] = [{"name": "The Choir", "cultists": [{"name": "Cantor"}]}]

    copy = editing.copy_card(schemas.AboutCopy(draft, card, into))

    assert copy.trail == lands
    assert starters(CULTISTORM, at(copy, *lands, "name")) == card
    assert [sect["name"] for sect in copy.data["sects"]] == ["The Choir"]


def renamed(draft, trail, old, new):
    at(draft, *trail)["name"] = new
    return PackDraft(editing.rename(schemas.AboutRename(draft, [*trail], old)).data)


@pytest.mark.parametrize("old", ["Yard", "2", "Room 7"])
def test_a_rooms_new_name_changes_no_number_and_no_longer_name(old):
    def episode(name):
        return {
            "name": "Farm",
            "start": f"{old} Loft",  # The map editor has already changed it.
            "spaces": [{"name": name}, {"name": f"{old} Door"}],
            "advance": [
                {"summon": "cultist", "at": name, "count": "2"},
                {"move": f"each cultist at {name} within 2", "toward": f"{old} Door"},
            ],
        }

    draft = blank()
    draft.data["episodes"] = [episode(old)]

    after = renamed(draft, (*MILL, "spaces", 0), old, f"{old} Loft")

    assert at(after, *MILL) == episode(f"{old} Loft")


def test_an_actions_new_name_follows_it():
    draft = template()
    at(draft, *MILL)["actions"] = [{"name": "Rob the Dead", "do": [{"stress": "1"}]}]
    at(draft, *MILL)["abilities"] = [{"bonus": "free episode actions", "action": "Rob the Dead"}]

    after = renamed(draft, (*MILL, "actions", 0), "Rob the Dead", "Dig")

    assert at(after, *MILL, "abilities", 0, "action") == "Dig"
