"""Why games are lost. The rituals here can be judged by eye."""

import pytest

from eldertable.lab.findings import TopicTally
from eldertable.lab.report import report_on
from eldertable.lab.report_page import page
from eldertable.lab.simulation import Plan, Setup
from eldertable.lab.tally import Tally
from eldertable.lab.workshop import uploads
from eldertable.packs.editing import PackDraft
from eldertable.packs.tools.findings import Finding, Topic, causes
from tests.lab.drafts import BOTH, LOOT, vault


def measured(data, games=3):
    pack = uploads.build_draft(PackDraft(data))
    plan = Plan((Setup(pack.game, 2, (), pack.json),), ("standard",), 1, with_findings=True)
    tally = Tally()
    for number in range(games):
        tally.add(plan.play(number))
    return report_on(plan, tally)


def hits(report, heading):
    [table] = [table for table in report.findings if table.heading == heading]
    return {row.label: row.hits for row in table.rows}


def test_a_ritual_of_two_looted_tokens_is_followed_step_by_step():
    steps = hits(measured(vault()), "The ritual of The Vault")

    assert steps["Loot was taken"] == steps["Someone held a Key"] == 3
    assert steps["One investigator held a Key and a Seal"] == 3
    assert list(steps.items())[-1] == ("The ritual was disrupted", 3)


def test_the_report_names_the_step_that_was_never_managed():
    handed_out = [{"put": "key", "on": "you"}, {"put": "seal", "on": "an ally"}]

    report = measured(vault(holds=(), actions=[], setup=handed_out))

    steps = hits(report, "The ritual of The Vault")
    assert steps["The team held a Key and a Seal between them"] == 3
    assert steps["One investigator held a Key and a Seal"] == 0
    assert any("never managed “One investigator held a Key and a Seal”" in s for s in report.lead)
    assert report.subject.startswith("Pack: Locks. Episode: Random.")


def test_the_steps_behind_a_counter_are_found_from_what_raises_it():
    bind = {"name": "Bind", "if": BOTH, "do": {"raise": "binding"}}
    nap = {"name": "Nap", "do": {"heal_stress": 1}}
    data = vault(
        holds=["key"],
        counters={"name": "Binding"},
        disrupted_when="at least 2 binding",
        actions=[LOOT, bind, nap],
    )

    steps = hits(measured(data, 1), "The ritual of The Vault")

    assert steps["Loot was on offer"] == 1
    assert steps["A Seal came into play"] == steps["Bind was on offer"] == 0
    assert steps["On the way: Binding is at least 1"] == 0
    assert "Nap was taken" not in steps


@pytest.mark.parametrize(
    ("harm", "fate"),
    [
        ({"take_wounds": 9}, "killed by <b>The Pit</b>"),
        ({"put": "fire", "count": 30, "on": "you"}, "Fire"),
    ],
)
def test_the_report_says_what_killed_whom(harm, fate):
    pit = {"name": "<b>The Pit</b>", "when": "start of turn", "do": harm}
    mode = {"name": pit.pop("name"), "abilities": [pit]}
    data = vault(holds=["key"]) | {"modes": [mode]}

    report = measured(data, 2)

    [(label, games)] = hits(report, "What eliminated investigators").items()
    assert (label.endswith(fate), games) == (True, 2)
    assert sum(hits(report, "What eliminated whom").values()) == 2
    assert hits(report, "How far games got")["Stage 3 was reached"] == 0
    assert "<b>The Pit" not in page(report)


def test_a_tentacle_is_blamed_on_what_called_for_the_roll():
    stare = {"when": "start of turn", "do": {"repeat": 60, "do": {"roll": {"heal_stress": 1}}}}
    data = vault(holds=["key"]) | {"modes": [{"name": "The Stare", "abilities": [stare]}]}

    report = measured(data, 1)

    assert next(iter(hits(report, "What cost sanity"))) == "The Stare"
    assert "dice" not in hits(report, "What cost sanity")


def test_the_report_says_what_bots_skipped():
    data = vault(setup=[{"by_hand": "Light a candle."}, {"by_hand": "Blow it out."}])

    report = measured(data, 2)

    assert hits(report, "What bots left out") == {"The Vault": 2}
    assert any("“The Vault”. That happened 4 times in 2 games." in s for s in report.lead)


@pytest.mark.parametrize("game", ["death-may-die", "cultistorm"])
@pytest.mark.parametrize(
    "written",
    [
        {"abilities": [{"by_hand": "Whisper."}]},
        {"abilities": [{"use": [{"by_hand": "Sing."}]}]},
        {"setup": [{"pay": [{"by_hand": "Sing."}], "then": [{"by_hand": "Bow."}]}]},
    ],
)
def test_rules_uses_and_costs_by_hand_are_counted_too(game, written):
    mode = {"name": "The Vault", **written}
    data = {"format": "1", "game": game, "name": "Hush", "modes": [mode]}

    report = measured(data if game == "cultistorm" else vault(**written), 1)

    assert hits(report, "What bots left out") == {"The Vault": 1}


def test_cultistorm_says_who_went_insane_from_what():
    mode = {"name": "Fever", "setup": [{"as": "everyone", "do": {"suffer": 20}}]}
    data = {"format": 1, "game": "cultistorm", "name": "Sick", "modes": [mode]}

    report = measured(data, 2)

    assert hits(report, "What lost the game") == {"Insanity from Fever": 2}
    assert hits(report, "The seals")["Seal 1 was made"] == 0
    assert all(who.endswith(": Fever") for who in hits(report, "Who went insane, and from what"))


def test_a_won_game_of_cultistorm_has_made_five_seals_in_order():
    plan = Plan((Setup("cultistorm", 2),), ("standard",), 1, with_findings=True)
    won = next(row for row in map(plan.play, range(30)) if row.result.winners)

    rounds = [finding.when for finding in won.topics[0].findings[-6:]]

    assert rounds == sorted(rounds)
    assert rounds[-1] == won.outline.length


def test_watching_a_game_does_not_change_it():
    setups = (Setup("death-may-die", 2),)
    watched = Plan(setups, ("standard",), 1, with_findings=True).play(0)
    plain = Plan(setups, ("standard",), 1).play(0)

    assert (watched.moves, watched.result) == (plain.moves, plain.result)


def folded(topics):
    tally = TopicTally.of(topics[0])
    for topic in topics:
        tally.add(topic)
    return tally


def funnel(games):
    """Ten games, in so many of which each step is managed."""
    steps = [tuple(Finding(step, int(n < most)) for step, most in games.items()) for n in range(10)]
    return folded([Topic("", "funnel", findings, lead="Here") for findings in steps])


def test_the_hardest_step_is_the_largest_drop_and_not_a_rare_side_road():
    tally = funnel({"Key": 9, "Shortcut": 1, "Door": 3, "Out": 2})

    assert list(tally.sentences("turn")) == [
        "Here, the hardest step is “Door”. "
        "It was managed in 3 of 10 games (30%; likely 11 to 60%), down from 90%."
    ]


def test_an_even_slope_blames_no_step():
    sentences = funnel({"Key": 9, "Never": 0, "Door": 8, "Out": 7}).sentences("turn")

    assert list(sentences) == ["Here, no one step stands out as the hardest."]


def test_a_cause_is_counted_among_all_games_and_a_time_is_the_median():
    blows = folded([Topic("", "causes", causes(one)) for one in (["Rat", "Rat", "Rat"], [])])
    timed = folded(
        [Topic("", "checklist", (Finding.at("Bell", n),)) for n in (2, 4, 5, 9, 30, None)]
    )

    [rat], [bell] = blows.table("turn").rows, timed.table("turn").rows
    assert (rat.hits, rat.trials, rat.detail) == (1, 2, "1.5 a game")
    assert (bell.hits, bell.trials) == (5, 6)
    assert bell.detail == "typically in turn 5 (half from 4 to 9)"
