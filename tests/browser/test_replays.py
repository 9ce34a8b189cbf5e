import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, SMALL_PHONE
from tests.server.running import Caller

MARKUP = "<img src=x onerror=alert(1)>"


def finished(server, game, players, **more):
    """A table whose game was played at random, which is soon over."""
    host = Caller.host(server, game, players, bots=["random"] * (players - 1), **more)
    host.post("/start")
    host.ask("PUT", "/seats/0/bot", {"bot": "random"}).raise_for_status()
    host.play_out()
    return host


def shows(ada, frame):
    expect(ada.page.locator(".replay-controls")).to_have_attribute("data-shown", str(frame))


def upload(ada, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    ada.page.get_by_label("Choose a file").set_input_files(file)


def test_a_replay_steps_scrubs_and_plays_through_anyones_eyes(visitor, server):
    host = finished(server, "dont-mess", 4)
    replay = host.get("/replay")
    last = len(replay["frames"]) - 1
    ada = visitor("Ada", PHONE)
    ada.go(f"/replay/{host.code}/1")
    log, eyes = ada.page.locator("[role=log]"), ada.page.get_by_label("Point of view")
    roles = log.locator(".log-event", has_text="is dealt a secret role")

    expect(roles).to_have_count(4)
    eyes.select_option("As Ada")
    expect(roles).to_have_text(["Ada is dealt a secret role."])
    expect(ada.page.get_by_text("Hold to peek")).to_be_visible()
    expect(ada.lit).to_have_count(0)
    eyes.select_option("As a spectator")
    expect(roles).to_have_count(0)

    ada.button("Step on").dblclick()
    shows(ada, 2)
    ada.button("Step back").click()
    shows(ada, 1)
    expect(log.locator("p").last).to_have_text(replay["frames"][1]["lines"][-1]["text"])
    ada.assert_usable()

    ada.page.get_by_role("slider").fill(str(last - 2))
    ada.button("Play").click()
    shows(ada, last)
    expect(ada.status).to_have_text(replay["result"]["text"])
    ada.button("Log").click()
    expect(ada.page.get_by_text(host.get()["seed_hash"])).to_be_visible()
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes()) == host.get("/record")


def test_a_phone_shows_the_whole_result_and_the_controls_stay_put(visitor, server):
    host = finished(server, "cultistorm", 2)
    ada = visitor("Ada", **SMALL_PHONE)
    ada.go(f"/replay/{host.code}/1")
    shows(ada, 0)
    before = ada.button("To the end").bounding_box()

    ada.tap(ada.button("To the end"))

    expect(ada.status).to_have_text(host.get()["result"]["text"])
    assert ada.status.evaluate("e => e.scrollWidth - e.clientWidth") == 0
    assert ada.status.evaluate("e => e.scrollHeight - e.clientHeight") <= 2
    assert ada.button("To the end").bounding_box() == before


def test_a_jump_cuts_an_animation_short(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 3)
    host.post("/start")
    host.play_out()
    ada = visitor("Ada", speed="slow")
    ada.go(f"/replay/{host.code}/1")

    ada.button("Step on").click()
    expect(ada.page.get_by_role("log")).to_contain_text("Ada curses")
    ada.button("To the start").click()

    expect(ada.page.get_by_role("slider")).to_have_value("0")
    expect(ada.page.locator(".idol > svg")).to_have_css("transition-duration", "0s")
    expect(ada.page.get_by_role("log")).to_have_text("All is quiet, for now.")


@pytest.mark.parametrize(("game", "width"), [("death-may-die", DESKTOP), ("cultistorm", PHONE)])
def test_a_co_op_replay_shows_its_own_board(visitor, server, game, width):
    host = finished(server, game, 2)
    replay = host.get("/replay")
    ada = visitor("Ada", width)
    ada.go(f"/replay/{host.code}/1")

    ada.page.get_by_label("Point of view").select_option("As Ada")
    for frame in range(0, len(replay["frames"]), len(replay["frames"]) // 4):
        ada.page.get_by_role("slider").fill(str(frame))
        shows(ada, frame)
    ada.button("To the end").click()

    expect(ada.status).to_have_text(replay["result"]["text"])
    ada.assert_usable()


def test_a_record_file_opens_and_a_bad_one_is_refused_with_its_cause(visitor, server):
    record = finished(server, "cthulhu-dice", 2, name=MARKUP).get("/record")
    ada = visitor("Ada", PHONE)
    ada.go("/")
    ada.page.get_by_role("link", name="Watch a record").click()

    for text, cause in [
        (json.dumps(record)[:-20], "cut short"),
        (json.dumps(record | {"names": ["Eve", "Bo"]}), "edited"),
        (json.dumps(record | {"eldertable_record": 3}), "Upgrade Elder Table"),
    ]:
        upload(ada, text)
        expect(ada.page.get_by_role("alert")).to_contain_text(cause)
    ada.assert_usable()

    drop = """([text, name]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text || new Uint8Array(20_000_001)], name));
        const event = new DragEvent("drop", { dataTransfer, bubbles: true });
        document.querySelector("main").dispatchEvent(event);
    }"""
    ada.page.evaluate(drop, ["", "huge.json"])
    expect(ada.page.get_by_role("alert")).to_contain_text("at most 20 MB")
    ada.page.evaluate(drop, [json.dumps(record), "game.json"])
    ada.button("To the end").click()

    expect(ada.page.locator("[role=log]")).to_contain_text(f"{MARKUP} curses")
    expect(ada.page.locator("img")).to_have_count(0)


def test_a_game_that_is_not_over_has_no_replay(visitor, server):
    host = Caller.host(server)
    ada = visitor("Ada")

    ada.go(f"/replay/{host.code}/1")

    expect(ada.page.get_by_role("alert")).to_contain_text("only once that game is over")
