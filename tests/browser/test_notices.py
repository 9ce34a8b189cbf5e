"""Being told of one's turn with the page closed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE
from tests.notices.stand_ins import WEBHOOK, Subscriber, serving_with, standing_in
from tests.server.owning import new_key
from tests.server.running import Caller

HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

# A real subscription would call the browser's maker.
PRETEND_SUBSCRIPTION = """
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => {
        const subscription = %s;
        return { ...subscription, toJSON: () => subscription };
    };
    Notification.requestPermission = async () => "granted";
"""


@pytest.fixture
def service():
    with standing_in() as service:
        yield service


def seat_ben(visitor, server, **settings):
    """At Cthulhu Dice. It is the turn of Ada, who has no page open."""
    ada = Caller.host(server)
    seat = ada.guest("Ben")
    ada.post("/start")
    ben = visitor("Ben", at=server, **settings)
    ben.resume(seat)
    return ada, ben


def take_turn(caller):
    while move := caller.first_move():
        caller.post("/moves", **move)


def test_the_owner_allows_ntfy_and_a_player_is_told_with_the_page_closed(
    visitor, service, tmp_path
):
    with serving_with(service, tmp_path) as server:
        ada, ben = seat_ben(visitor, server, **SMALL_PHONE)
        ben.tap(ben.tool("Settings"))
        ben.tap(ben.button("Choose notices"))
        expect(ben.page.get_by_text("Ask whoever runs it to allow them")).to_be_visible()

        owner = visitor("Olga", at=server)
        owner.go(f"/owner#owner={new_key(tmp_path)}")
        owner.page.get_by_text("I have an ntfy server of my own").click()
        owner.page.get_by_label("The ntfy server").fill(service.url)
        owner.button("Allow it").click()
        expect(owner.page.get_by_role("switch", name="Allow ntfy")).to_be_checked()

        ben.page.reload()
        ben.tap(ben.button("Tell me of my turn"))
        topic = ben.page.get_by_label("Topic").input_value()
        ben.tap(ben.button("Switch on"))
        expect(ben.page.get_by_text("A test was sent.")).to_be_visible()
        assert service.wait_for(1).json["topic"] == topic
        ben.assert_usable()

        ben.page.close()
        take_turn(ada)

        notice = service.wait_for(2)
        assert notice.json["title"] == "Your turn in Cthulhu Dice"
        assert notice.headers["X-Click"] == f"{ben.url}/t/{ada.code}"


def test_a_service_that_hangs_holds_up_nothing_and_is_shown(visitor, service, tmp_path):
    with serving_with(service, tmp_path, "--discord", patience=3) as server:
        ada, ben = seat_ben(visitor, server, speed="normal")
        ben.button("Tell me of my turn").click()
        ben.page.get_by_label("Webhook").fill("https://example.org/hook")
        ben.button("Switch on").click()
        expect(ben.page.get_by_role("alert")).to_contain_text("not a Discord webhook")

        service.hangs_on = "webhooks"
        ben.page.get_by_label("Webhook").fill(WEBHOOK)
        ben.page.get_by_label("Webhook").press("Enter")
        expect(ben.page.get_by_text("Sending a test…")).to_be_visible()
        ben.button("Close").click()
        take_turn(ada)
        expect(ben.lit.first).to_be_visible()

        expect(ben.page.get_by_text("Your notices are not arriving.")).to_be_visible()
        ben.button("Check them").click()
        expect(ben.dialog).to_contain_text("could not be reached")
        ben.button("Switch off").click()
        expect(ben.page.get_by_label("Webhook")).to_be_visible()
        expect(ben.page.get_by_text("Your notices are not arriving.")).to_have_count(0)


def test_a_push_reaches_the_worker_once_the_tab_is_in_the_background(visitor, service, tmp_path):
    subscriber = Subscriber()
    subscription = {"endpoint": f"{service.url}/push/ben", "keys": subscriber.keys}
    with serving_with(service, tmp_path, "--web-push") as server:
        ada, ben = seat_ben(visitor, server)
        ben.page.evaluate(f"() => {{ {PRETEND_SUBSCRIPTION % json.dumps(subscription)} }}")
        ben.button("Tell me of my turn").click()
        with ben.context.expect_event("serviceworker") as registered:
            ben.button("Switch on").click()
        expect(ben.page.get_by_text("A test was sent.")).to_be_visible()
        take_turn(ada)
        expect(ben.lit.first).to_be_attached()
        service.wait_for(1)

        ben.page.evaluate(HIDE)

        plain = subscriber.decrypt(service.wait_for(2).body).decode()
        # A browser without windows shows no notifications, so the worker's call is caught.
        shown = registered.value.evaluate(
            """(data) => new Promise((resolve) => {
                registration.showNotification = async (...shown) => resolve(shown);
                dispatchEvent(new PushEvent("push", { data }));
            })""",
            plain,
        )
        assert shown[0] == "Your turn in Cthulhu Dice"
        assert (shown[1]["tag"], shown[1]["data"]) == (ada.code, f"t/{ada.code}")


def test_an_iphone_is_sent_to_its_home_screen(visitor, service, tmp_path):
    with serving_with(service, tmp_path, "--web-push") as server:
        _, ben = seat_ben(visitor, server, user_agent="Mozilla/5.0 (iPhone)", **SMALL_PHONE)
        ben.page.evaluate("delete window.PushManager")

        ben.tap(ben.button("Tell me of my turn"))

        expect(ben.dialog).to_contain_text("Add to Home Screen")
        link = ben.page.locator("link[rel=manifest]").evaluate("link => link.href")
        manifest = server.get(link).json()
        assert manifest["display"] == "standalone"
        assert server.get(manifest["icons"][0]["src"]).headers["Content-Type"] == "image/png"
