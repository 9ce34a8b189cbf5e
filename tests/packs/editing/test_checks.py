from random import Random

import msgspec
import pytest

from eldertable import games
from eldertable.lab.workshop import editing, uploads
from eldertable.packs.editing import PackDraft, schemas
from eldertable.packs.problems import BrokenPack
from tests.packs.editing.drafting import (
    CULTISTORM,
    GAMES,
    MILL,
    SCRATCHING,
    at,
    blank,
    check,
    faces,
    playable,
    preview,
    problems,
    rules,
    template,
)
from tests.packs.fuzzing import twisted


def test_a_card_shows_though_its_box_is_in_ruins():
    draft = template()
    mill = at(draft, *MILL)
    del mill["spaces"], mill["name"]
    mill["monsters"][0]["dice"] = "plenty"
    mill["mythos"][1:] = [{"effect": [{"sing": "loudly"}]}, None, "nonsense"]
    draft.data["investigators"] = [{}]

    shown = preview(draft, *SCRATCHING, "effect", 0, "spaces")

    assert shown.problems == []
    assert rules(shown) == (
        "Move each Rat King 2 spaces toward you. Summon 1 Rat King at the blue Gate."
    )
    with pytest.raises(BrokenPack):
        playable(draft)


def test_a_card_with_a_fault_is_not_shown_as_if_it_had_none():
    draft = template()
    at(draft, *SCRATCHING)["copies"] = "many"
    at(draft, *SCRATCHING, "effect", 0)["move"] = "each rat kong"

    shown = preview(draft, *SCRATCHING)

    assert faces(shown) == {}
    assert problems(shown)[*SCRATCHING, "copies"] == "This must be a whole number, not 'many'."
    assert [*problems(shown)][1:] == [(*SCRATCHING, "effect", 0, "move")]


def test_a_card_that_is_shown_alone_refers_to_no_card_that_is_not():
    draft = template()
    at(draft, *MILL, "tokens", 0)["count"] = "0"

    mill = msgspec.json.decode(preview(draft, *MILL).components)["episodes"]["old-mill"]
    [miller] = faces(preview(template(CULTISTORM), "sects", 0, "cultists", 0)).values()

    assert [*mill["kinds"]] == ["rat-king"]
    assert miller["creed"]["worships_name"] == "The Grinder"


def test_a_missing_value_is_a_problem_at_its_own_field():
    draft = template(CULTISTORM)
    draft.data["sects"].append({"name": "The Day Shift", "cultists": [{"name": "Clerk"}]})
    clerk = ("sects", 1, "cultists", 0)

    assert problems(preview(draft, *clerk)) == {
        (*clerk, "symbols"): "This needs filling in.",
        (*clerk, "worships"): "This needs filling in.",
    }
    assert ("sects", 1, "great_old_one") in problems(check(draft))


def test_a_check_finds_faults_of_values_and_of_names_together_and_shows_the_rest():
    draft = template()
    at(draft, *MILL, "tokens", 0)["count"] = "0"
    at(draft, *MILL)["start"] = "Lain"

    checked = check(draft)

    assert [*problems(checked)] == [(*MILL, "tokens", 0, "count"), (*MILL, "start")]
    assert [card.name for card in checked.cards if not card.finished] == ["The Old Mill", "Sack"]
    assert "old-mill/rat-king" in faces(checked)
    assert checked.borrowed["elder_ones"] == 2


def test_sound_cards_are_then_checked_together():
    draft = template()
    del at(draft, *MILL, "spaces", 1)["gate"]

    assert problems(check(draft)) == {(*MILL, "spaces"): "A map has one blue Gate, and this has 0."}


def test_a_fault_that_lands_on_a_starter_card_is_the_packs():
    draft = template()
    at(draft, *MILL, "spaces", 7)["name"] = "Cthulhu"
    at(draft, *MILL, "spaces", 5)["to"] = ["Wheel Pit", "Cthulhu"]

    assert problems(check(draft))[()].startswith("In the starter box's Cthulhu: ")


def test_a_warning_has_its_trail_in_the_check_and_in_the_trials(monkeypatch):
    monkeypatch.setattr(uploads, "TRIAL_SECONDS", 0)
    draft = template()
    at(draft, *MILL, "spaces").append({"name": "Island"})

    [warning] = check(draft).warnings
    tried = editing.trials(schemas.AboutDraft(draft))

    assert warning.trail[:3] == [*MILL, "spaces"]
    assert tried.warnings[0] == warning
    assert "the time ran out" in tried.warnings[1].cause


@pytest.mark.parametrize("game", GAMES)
def test_a_check_gives_the_components_of_the_table_and_a_preview_their_text(game):
    draft = editing.starting_draft(game, "starter")
    at_a_table = msgspec.json.encode(games.load(game, None, {}).components())

    checked = check(draft)

    assert msgspec.json.decode(checked.components) == msgspec.json.decode(at_a_table)
    printed = faces(checked)
    for card in Random(1).sample([card for card in checked.cards if card.key in printed], 12):
        shown = preview(draft, *card.trail)
        assert faces(shown)[shown.cards[0].key]["rules"] == printed[card.key]["rules"]


def test_a_draft_is_held_to_the_limits(monkeypatch):
    draft = template()
    monkeypatch.setenv("ELDERTABLE_PACK_VALUES", "100")

    for ask in (check, playable, lambda draft: preview(draft, *SCRATCHING)):
        with pytest.raises(BrokenPack, match="at most 100 values"):
            ask(draft)


def test_a_preview_reads_no_other_episode():
    draft = template()
    draft.data["episodes"].append({"name": "Huge", "mythos": [{}] * 10_000})

    assert preview(draft, *SCRATCHING).cards[0].finished


def damaged_answers(sound, cards, seed):
    """Whatever is refused must be refused with a sentence, which only `BrokenPack` promises."""
    rng = Random(seed)
    card = rng.choice(cards) if seed % 2 else None
    trail = card.trail if card else [rng.choice([*sound.data]), 0]
    data = sound.data
    for _ in range(rng.randint(1, 6)):
        data = twisted(data, rng)
    data = msgspec.json.decode(msgspec.json.encode(data))
    draft = PackDraft({**data, "format": "1", "game": sound.data["game"]})
    jobs = {
        editing.check: schemas.AboutDraft(draft),
        editing.export_zip: schemas.AboutDraft(draft),
        editing.preview: schemas.AboutPart(draft, trail),
        editing.write_yaml: schemas.AboutPart(draft, trail),
        editing.suggestions: schemas.AboutPhrase(draft, [*trail, "abilities", 0, "if"], "no"),
        editing.rename: schemas.AboutRename(draft, trail, card.name if card else "Sack"),
        editing.copy_card: schemas.AboutCopy(draft, ["investigators", 0]),
    }
    for job, asked in jobs.items():
        try:
            yield job(asked)
        except BrokenPack:
            continue


@pytest.mark.parametrize("game", GAMES)
def test_no_damage_to_a_draft_is_more_than_a_problem(game):
    sound = template(game)
    cards = check(sound).cards

    answers = [answer for seed in range(8) for answer in damaged_answers(sound, cards, seed)]

    assert sum(bool(getattr(answer, "problems", None)) for answer in answers) > 4


def test_a_deleted_card_that_is_needed_is_one_problem():
    draft = blank(CULTISTORM)
    acolyte = {"name": "Acolyte", "symbols": ["star", "star", "eye"], "worships": "Yig"}
    draft.data["sects"] = [{"name": "The Choir", "cultists": [acolyte]}]

    for answer in (check(draft), preview(draft, "sects", 0)):
        assert problems(answer) == {("sects", 0, "great_old_one"): "This needs filling in."}


def test_a_side_that_nothing_claims_is_warned_of_unless_its_own_card_is_done_by_hand():
    draft, by_hand = template(), [{"by_hand": "Swap seats."}]
    harpoon = {"name": "Harpoon", "type": "item"}
    chest = {"name": "Chest", "effect": [{"stress": "1"}], "left": harpoon}
    at(draft, *MILL, "discoveries").append(chest)
    at(draft, *SCRATCHING)["effect"] = by_hand

    assert [w.cause for w in check(draft).warnings] == ["No effect lets anyone claim 'Harpoon'."]

    chest["effect"] = by_hand
    assert check(draft).warnings == []


def test_an_empty_list_or_condition_is_refused_in_a_forms_words():
    draft, action = template(), (*MILL, "actions", 0)
    at(draft, *action).update({"do": [], "if": {"all": ["safe", ""]}})

    assert problems(preview(draft, *action)) == {
        (*action, "do"): "This is empty. Add at least one.",
        (*action, "if"): "A condition is unfinished. Fill it in, or remove it.",
    }
