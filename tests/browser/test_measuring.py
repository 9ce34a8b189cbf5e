"""An author lets bots play their draft, changes it, and measures again."""

import re

from playwright.sync_api import expect

from tests.browser.drafts import open_draft, open_tab
from tests.browser.visitors import PHONE
from tests.lab.drafts import vault

SLOW = {"timeout": 90_000}


def test_a_measurement_fills_in_stops_and_is_compared_with_the_next(visitor, tmp_path):
    ada = visitor("Ada", PHONE)
    page = ada.page
    open_draft(ada, vault() | {"name": "<i>Locks</i>", "with_starter": "all"}, tmp_path, "Measure")
    report = page.get_by_role("region", name="The report")

    expect(page.get_by_label("Episode").locator(":checked")).to_have_text("The Vault", **SLOW)
    ada.choose("Games", "2,000")
    ada.button("Play 2000 games").click()
    expect(report).to_contain_text("One investigator held a Key and a Seal", **SLOW)
    expect(page.get_by_role("progressbar")).to_be_visible()
    ada.button("Stop").click()

    expect(page.get_by_text(re.compile(r"^Stopped after \d+ games?\."))).to_be_visible()
    asked = len(ada.sent)
    page.wait_for_function("() => inFlight === 0")
    expect(report).to_contain_text("Pack: <i>Locks</i>. Episode: The Vault.")
    ada.assert_usable()
    assert not any("tally" in body for body in ada.sent[asked:])

    with page.expect_download() as download:
        ada.button("Download the report").click()
    assert "of 2000 games." in download.value.path().read_text(encoding="utf-8")

    page.goto(page.url.replace("/measure", "/cards/episodes/0/name"))
    page.get_by_role("textbox", name="Name").first.fill("The Crypt", **SLOW)
    open_tab(ada, "Measure")
    expect(page.get_by_text("The draft has changed since")).to_be_visible()
    page.reload()
    ada.button("Play 2000 games").click(**SLOW)

    # Under its new name, the episode is another choice.
    expect(report).to_contain_text("You changed the draft and the set-up in between.", **SLOW)
    expect(report.get_by_role("columnheader", name="Before").first).to_be_visible()
    expect(page.get_by_text("The draft has changed since")).to_have_count(0)
