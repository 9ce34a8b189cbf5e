"""The log's rows, its earlier turns and its unread chat."""

from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller


def rolled(server):
    """Ada has cursed Ben, who has yet to roll back."""
    ada = Caller.host(server)
    ben = ada.guest("Ben")
    ada.post("/start")
    while not any(line["text"].startswith("Ada rolls") for line in ada.get("/log")):
        caller = ada if ada.first_move() else ben
        caller.post("/moves", **caller.first_move())
    return ada, ben


def test_a_row_opens_by_keyboard_and_names_its_dice(visitor, server):
    host, ben = rolled(server)
    while host.first_move():
        host.post("/moves", **host.first_move())
    ben.post("/moves", **ben.first_move())
    ada = visitor("Ada")
    ada.resume(host)
    log = ada.page.get_by_role("log")
    row = log.locator(".log-row").nth(-2)
    expect(row.get_by_role("img", name="Dice: ")).to_be_visible()
    expect(row.locator(".log-event").first).to_be_hidden()

    log.focus()
    for key in ("Tab", "ArrowUp", "Enter"):
        ada.page.keyboard.press(key)

    expect(row.locator(".log-event").first).to_be_visible()
    ada.assert_usable()


def test_a_phone_counts_unread_chat_and_has_rows_for_a_finger(visitor, server):
    host, ben = rolled(server)
    ben.post("/chat", text="Before you came")
    ada = visitor("Ada", **SMALL_PHONE)
    ada.resume(host)

    host.post("/chat", text="My own")
    ben.post("/chat", text="One")
    ben.post("/chat", text="Two")
    ada.button("Log, 2 unread messages").tap()

    row = ada.page.locator(".log-row").last
    row.locator("summary").tap()
    for target in (row.locator("summary"), row.get_by_role("button").first):
        assert round(target.bounding_box()["height"]) >= 44
    ada.page.keyboard.press("Escape")
    expect(ada.page.locator(".log-unread")).to_have_count(0)


def test_a_long_log_draws_its_earlier_turns_on_request(visitor, server):
    host = Caller.host(server, "dont-mess", 4)
    players = [host, *map(host.guest, ("Ben", "Cy", "Di"))]
    host.post("/start")
    for number in range(80):
        players[number % 4].post("/talk", seat=number % 4, remark=remark(number))
    ada = visitor("Ada")
    ada.resume(host)
    log = ada.page.get_by_role("log")
    expect(log).not_to_contain_text("secret role")

    ada.button("Show earlier turns").click()

    expect(log).to_contain_text("Ada is dealt a secret role.")
    expect(log).not_to_contain_text("Ben is dealt")
    expect(ada.button("Show earlier turns")).to_have_count(0)


def remark(number):
    """Each player changes their mind about the next."""
    return f"{('accuse', 'vouch')[number // 4 % 2]}:{(number + 1) % 4}"
