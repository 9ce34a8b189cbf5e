from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import convert

from eldertable.lab.workshop import editing, measuring
from eldertable.packs.editing import PackDraft
from eldertable.packs.editing.schemas import AboutDraft
from tests.lab.drafts import vault
from tests.server.running import check, serving

MEASURE = "/api/editor/measure"


def asking(**changes):
    return {"draft": {"data": vault()}, "players": 2, "games": 1} | changes


def post(server, body, route=MEASURE):
    return server.post(route, json=body, timeout=120)


def test_batches_add_up_to_the_report_of_one_run(monkeypatch):
    def batch(**changes):
        return measuring.play_batch(convert(asking(games=3, **changes), measuring.BatchRequest))

    monkeypatch.setattr(measuring, "BATCH_SECONDS", 1000)
    whole = batch()
    monkeypatch.setattr(measuring, "BATCH_SECONDS", -1)
    first = batch()
    last = batch(tally=batch(tally=first.tally).tally)

    assert (first.report.games, last.report.games) == (1, 3)
    assert last.report == whole.report


def test_the_authors_own_cards_are_suggested():
    def suggested(data):
        return measuring.choices(AboutDraft(PackDraft(data))).suggested

    copy = editing.starting_draft("cultistorm", "starter").data
    *same, sect = copy["sects"]
    renamed = copy | {"sects": [*same, sect | {"name": "Moth Club"}]}

    assert suggested(vault() | {"with_starter": "all"})["episode"] == "vault"
    assert suggested(vault())["elder_one"] == "random"
    assert suggested(copy)["sects"] == "none"
    assert suggested(renamed)["sects"] == "moth-club"


def test_a_game_that_never_ends_is_reported_with_its_card():
    loop = {"when": "you take wounds", "do": [{"heal_wounds": 1}, {"take_wounds": 1}]}
    data = vault(abilities=loop, setup={"take_wounds": 1})

    measured = measuring.play_batch(convert(asking(draft={"data": data}), measuring.BatchRequest))

    assert measured.report is None
    assert "never ended" in measured.crash
    assert "The Vault" in measured.crash


def test_a_report_becomes_a_page_in_which_a_name_stays_text(server):
    draft = {"data": vault() | {"name": "<i>Locks</i>"}}
    report = post(server, asking(draft=draft)).raise_for_status().json()["report"]

    html = post(server, report, f"{MEASURE}/page").raise_for_status().json()["html"]

    assert "Pack: &lt;i&gt;Locks&lt;/i&gt;." in html
    assert "The ritual of The Vault" in html


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"draft": {"data": vault(start="Attic")}}, "Attic"),
        ({"games": 2001}, "<= 2000"),
        ({"players": 9}, "2 to 5 players"),
        ({"options": {"episode": "other"}}, "episode must be"),
        ({"tally": "AAAA"}, "not from an earlier batch"),
    ],
)
def test_what_cannot_be_measured_is_refused_with_the_reason(server, changes, why):
    answer = post(server, asking(**changes))

    assert answer.status_code == 422
    assert why in answer.json()["detail"]


def test_one_address_runs_two_measurements_at_once(tmp_path):
    with serving(tmp_path, limited=True) as server, ThreadPoolExecutor(3) as pool:
        answers = pool.map(lambda _: post(server, asking(games=2000)), range(3))
        *served, refused = sorted(answers, key=lambda answer: answer.status_code)

    assert [answer.status_code for answer in served] == [200, 200]
    check(refused, 429, "One address can run 2 measurements at once. Stop another one.")
