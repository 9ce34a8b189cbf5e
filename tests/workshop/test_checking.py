"""`pack new` and `pack check`, on the templates and on copies of them that are spoilt."""

import json
import shutil

import pytest

from eldertable import games
from eldertable.lab.workshop.checking import try_out
from tests.games.death_may_die.stories import PACK as HOUSE_AND_SLEEPER
from tests.games.death_may_die.stories import pack_with

MILL = "episodes/old-mill.yaml"
BURN = "roll: {deal_wounds: 1 per success, to: it}"


@pytest.fixture
def spoilt(tmp_path):
    """A game's template, with some text replaced in one file."""

    def spoil(file, *changes, game="death-may-die"):
        shutil.copytree(games.find(game).packs.starter().design_tools().template, tmp_path / "box")
        path = tmp_path / "box" / file
        text = path.read_text("utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return games.read_pack(tmp_path / "box")

    return spoil


def lint(pack):
    """With no time for trial games, the last warning says so."""
    *warnings, last = try_out(pack, seconds=-1).warnings
    assert last.cause == "Not every card was tried, because the time ran out."
    return [str(warning) for warning in warnings]


@pytest.mark.parametrize("game", ["death-may-die", "cultistorm"])
def test_a_new_pack_checks_clean(run, tmp_path, game):
    assert run(f"pack new {game} {tmp_path}/my/box").status == 0

    status, out, err = run(f"pack check {tmp_path}/my/box")

    assert (status, err) == (0, "")
    assert "It has no warnings" in out
    schema = json.loads((tmp_path / "my/box/.schema.json").read_text("utf-8"))
    assert schema["properties"]["game"] == {"const": game}


@pytest.mark.parametrize(
    ("there", "folder"), [("pack.yaml", ""), (".schema.json", ""), ("box", "box"), ("a", "a/box")]
)
def test_a_new_pack_overwrites_nothing(run, tmp_path, there, folder):
    (tmp_path / there).write_text("mine")

    status, _, err = run(f"pack new cultistorm {tmp_path / folder}")

    assert (status, err.count("\n")) == (1, 1)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(there, "mine")]


def test_a_game_without_packs_is_refused(run, tmp_path):
    refusal = "Packs are for death-may-die or cultistorm, not 'dont-mess'.\n"

    assert run(f"pack new dont-mess {tmp_path}/box") == (1, "", refusal)
    assert list(tmp_path.iterdir()) == []


NEVER = "line 16: Nothing can disrupt the ritual"
COUNTER = ("tokens:", "counters: {name: Heat, max: 3}\ntokens:")


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        (("[Stable, Mill Floor]", "Mill Floor"), "line 25: No way leads from the starting space"),
        ((BURN, "stress: 1"), f"{NEVER}: no effect takes 'Sack' off the map."),
        ((", health: 6", ""), f"{NEVER}: no effect takes 'Sack' off the map."),
        (("no sack", "at least 4 sacks"), f"{NEVER}: the map holds 3 of 'Sack', and no effect"),
        (("no sack", "{not: at most 3 sacks}"), f"{NEVER}: the map holds 3"),
        (("no sack", "[no sack, your sack]"), f"{NEVER}: no effect lets anyone hold 'Sack'."),
        (("no sack", "at least 3 rat kings"), f"{NEVER}: the box has only 2 of 'Rat King'."),
        (
            ("no sack", "at least 4 heat", BURN, "raise: heat", *COUNTER),
            f"{NEVER}: the `max` of 'Heat' is 3.",
        ),
        (
            ("no sack", "{count: heat, at_least: 1 per player}", BURN, "raise: heat", *COUNTER),
            f"{NEVER} with 4 or 5 players",
        ),
        (("no sack", "a sack"), "line 16: The ritual is disrupted as the game begins"),
        (("    summoning: yes\n", "", "copies: 2", "copies: 3"), "too few Summoning symbols"),
        (("claim: Pitchfork", "claim: Carter"), "line 83: No effect lets anyone claim 'Pitchfork'"),
        (COUNTER, "line 32: No effect changes 'Heat'."),
    ],
)
def test_what_would_spoil_an_episode_is_warned_of(spoilt, changes, warning):
    [found] = lint(spoilt(MILL, *changes))

    assert found.startswith(f"{MILL}, line ")
    assert warning in found


@pytest.mark.parametrize(
    "changes",
    [
        ("no sack", "{any: [no sack, at least 9 sacks]}"),
        (BURN, "stress: 1", "health: 6", "health: 6, attackable: yes"),
        ("no sack", "at least 2 sacks at Lane", BURN, "move: it"),
        ("[Stable, Mill Floor]", "Mill Floor", "put: fire, on: each", "place: you, at: Stable} #"),
    ],
)
def test_another_way_to_the_same_end_raises_no_alarm(spoilt, changes):
    assert lint(spoilt(MILL, *changes)) == []


@pytest.mark.parametrize(
    ("added", "warning"),
    [
        ("numbers: {trophies: 4}", "too few Trophies to win with 4 or more players"),
        ("numbers: {trophies: 9}", "which leaves too few of the 9 to win with 5 players"),
    ],
)
def test_too_few_trophies_are_warned_of(spoilt, added, warning):
    pack = spoilt("pack.yaml", "format: 1", f"format: 1\n{added}", game="cultistorm")

    [found] = lint(pack)

    assert found.startswith("pack.yaml, line 9: ")
    assert warning in found


def test_a_mythos_deck_that_never_advances_is_warned_of(tmp_path):
    shutil.copytree(HOUSE_AND_SLEEPER, tmp_path / "box")
    [path] = (tmp_path / "box" / "elder_ones").iterdir()
    path.write_text(path.read_text("utf-8").replace("copies: 8", "copies: 2"), "utf-8")

    found = lint(games.read_pack(tmp_path / "box"))

    assert [one for one in found if one.endswith("a game may never end. It takes 3.")]


def test_a_symbol_with_no_trophy_is_warned_of(spoilt):
    cultists = [
        {"name": "Hand", "sect": sect, "symbols": ["eye"] * 3, "worships": "Cthulhu"}
        for sect in ("star", "shield", "tentacle", "eye") * 8
    ]
    added = f"format: 1\ncultists: {json.dumps(cultists)}"

    deck, *_ = lint(spoilt("pack.yaml", "format: 1", added, game="cultistorm"))

    assert deck.endswith("0 give a planet Trophy, and a seal takes 3.")


def test_a_skill_that_nobody_has_is_warned_of_once(spoilt):
    skill = {"name": "Knitting", "levels": [{"abilities": {"bonus": "rest"}}] * 4}
    pack = spoilt("pack.yaml", "format: 1", f"format: 1\nskills: {json.dumps(skill)}")

    [warning] = try_out(pack).warnings

    assert warning.cause == "No investigator has 'Knitting', and no card lends it."


def test_a_short_cultist_deck_and_a_god_without_believers_are_warned_of(spoilt):
    cultists = [
        {"name": "Hand", "sect": sect, "symbols": ["eye"] * 3, "worships": "Nug"}
        for sect in ("star", "shield", "tentacle", "eye", "planet") * 4
    ]
    god = {"sect": "eye", "symbols": "eye"}
    gods = [{"name": "Nug", **god}, {"name": "Yeb", "wave": 2, **god}]
    added = f"format: 1\ncultists: {json.dumps(cultists)}\ngreat_old_ones: {json.dumps(gods)}"
    added += "\nfinal_acts: {name: Dawn, rounds: 2}"

    deck, *others = lint(spoilt("pack.yaml", "format: 1", added, game="cultistorm"))

    assert deck.endswith("its Cultists give 20, and a win takes 23.")
    assert [other for other in others if "No Cultist worships 'Yeb'" in other]


@pytest.mark.parametrize(
    "ability",
    [
        "{when: an enemy is summoned, do: [{remove: it}, {summon: cultist, at: red gate}]}",
        "{when: you roll, do: {roll_against: {green: 1}, do: {heal_stress: 1}}}",
    ],
    ids=["by itself", "with a click each time"],
)
def test_a_loop_fails_the_check_with_its_line(run, spoilt, tmp_path, ability, monkeypatch):
    monkeypatch.setattr("eldertable.lab.workshop.checking._MOST_LOOPS", 1)
    spoilt(MILL, "tokens:", f"abilities: {ability}\ntokens:")

    status, _, err = run(f"pack check {tmp_path}/box")

    assert status == 1
    assert err.startswith(f"{MILL}, line 32: 'The Old Mill' loops")


def test_an_effect_that_never_fires_is_warned_of_and_the_pack_is_left_alone(spoilt):
    pack = spoilt(MILL, "if: an elder sign", "if: at least 9 stress")

    [warning] = try_out(pack, patience=150).warnings

    assert str(warning).startswith(f"{MILL}, line 54: In ")
    assert warning.cause.endswith("if you have at least 9 stress, take 1 stress.")
    assert not any("apply" in vars(effect) for effect in pack.effects.values())


def _charm_warnings(ability):
    causes = (
        warning.cause for warning in try_out(pack_with(abilities=ability), patience=60).warnings
    )
    return [cause for cause in causes if "with 'Charm'," in cause]


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("{bonus: range, if: at least 5 stress}", "never true that you have at least 5 stress"),
        ("{bonus: range, if: [safe, not safe]}", "never true that your space is Safe and"),
        ("{bonus: range, against: a ghoul beyond 20}", "was never 'a ghoul beyond 20'"),
        ("{bonus: range, amount: 1 per ally here elsewhere}", "always came to 0"),
        ("{pay: {stress: 5}, use: {heal: 1}}", "nobody could ever take 5 stress"),
        ("{use: {remove: a ghoul here adjacent}}", "'a ghoul here adjacent' never came to"),
        ("{use: {remove_marks: 0}}", "never had anything to change"),
        ("{use: {if: at most 4 stress, then: {heal: 1}, else: {heal: 2}}}", "was always true"),
        (
            "{when: you leave an enemy behind, do: {heal: 1}}",
            "the moment `you leave an enemy behind` never came",
        ),
    ],
)
def test_a_warning_of_an_idle_part_gives_the_cause(ability, cause):
    [warning] = _charm_warnings(ability)

    assert cause in warning.partition(", so this never did anything: ")[0]


@pytest.mark.parametrize(
    "ability",
    [
        "{bonus: green dice, if: exactly 13 lost sanity}",
        "{when: you roll, if: at least 5 elder signs, do: {heal: 1}}",
        "{use: {if: [exactly 3 of your relics, exactly 5 players], then: {heal: 1}}}",
        "{use: {remove: a wounded ghoul beyond 6 with a door}}",
        "{when: you would go mad, against: elder one, do: cancel}",
        "{when: you destroy a token, whose: an ally beyond 4, do: {heal: 1}}",
        "{bonus: free rerolls, on: fire, if: exactly 4 wounds}",
        "{use: {repeat: 8, do: advance}}",
    ],
)
def test_a_card_that_works_only_rarely_is_not_warned_of(ability):
    assert _charm_warnings(ability) == []


def test_a_fault_in_the_rules_is_a_sentence_that_names_the_card(spoilt, monkeypatch):
    pack = spoilt(MILL)
    monkeypatch.setattr(pack.design_tools().trial, "over", lambda _: {}["x"])

    [warning] = try_out(pack).warnings

    assert "'The Old Mill' met a fault of Elder Table's own: KeyError('x')" in warning.cause
