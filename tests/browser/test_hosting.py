"""A club's server, as its members see it."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE
from tests.server.running import serving

PASSWORD = "Iä: fhtagn"


def test_a_table_opens_with_the_password_and_waits_for_a_server_that_stops(visitor, tmp_path):
    with serving(tmp_path, f"--password={PASSWORD}") as server:
        ada = visitor("Ada", PHONE, at=server)
        ada.go("/")
        ada.page.get_by_role("article", name="Cthulhu Dice").get_by_role("button").click()
        ada.page.get_by_label("Your name").fill("Ada")
        ada.page.get_by_label("password").fill("hastur")
        ada.button("Open a table").click()
        expect(ada.page.get_by_role("alert")).to_contain_text("not this server's password")
        ada.page.get_by_label("password").fill(PASSWORD)
        ada.button("Open a table").click()
        expect(ada.button("Begin the game")).to_be_visible()

        server.process.terminate()
        assert server.process.wait(30) == 0
    expect(ada.page.get_by_text("Reconnecting")).to_be_visible()


def test_the_page_runs_no_script_but_its_own(visitor):
    ada = visitor("Ada")
    ada.go("/")

    with ada.page.expect_console_message(lambda message: "TrustedHTML" in message.text):
        refusal = ada.page.evaluate("""() => {
            try { document.body.innerHTML = "<img src=x onerror=alert(1)>"; }
            catch (error) { return error.name; }
        }""")

    assert refusal == "TypeError"
    ada.faults.clear()
