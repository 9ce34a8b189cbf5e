"""What a player or an owner may type. Nothing here is ever called."""

import pytest

from eldertable.notices.services import Allowed, ntfy_server
from eldertable.notices.web_push import browser_keys
from eldertable.tables.errors import Forbidden, Invalid
from tests.notices.stand_ins import TOPIC, WEBHOOK, WEBHOOK_PATH, Subscriber

ALL = Allowed("https://ntfy.example", discord=True, push=True)
CHROME = "https://fcm.googleapis.com/fcm/send/ab-c:APA91_b"


@pytest.mark.parametrize(
    ("service", "typed", "kept"),
    [
        ("ntfy", f" {TOPIC}\n", f"https://ntfy.example/{TOPIC}"),
        ("ntfy", f"https://ntfy.example/{TOPIC}", f"https://ntfy.example/{TOPIC}"),
        ("discord", WEBHOOK, WEBHOOK_PATH),
        (
            "discord",
            f"https://canary.discordapp.com/api/v10/webhooks/{WEBHOOK_PATH}/",
            WEBHOOK_PATH,
        ),
        ("push", CHROME, None),
        ("push", "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB-x_y", None),
        ("push", "https://web.push.apple.com/QGuQ-y_a", None),
        ("push", "https://wns2-par02p.notify.windows.com/w/?token=BQY%2b1%3d", None),
    ],
)
def test_a_usual_address_is_taken_only_if_its_service_is_allowed(service, typed, kept):
    assert ALL.address(service, typed) == (kept or typed)
    with pytest.raises(Forbidden, match="Ask whoever runs it"):
        Allowed().address(service, typed)


@pytest.mark.parametrize(
    ("service", "typed"),
    [
        *(("ntfy", TOPIC + end) for end in ("?email=a", "/b", ",b", " b", "\nb", "é", "x" * 64)),
        *(("ntfy", start + TOPIC) for start in ("https://other.example/", "json://", "../")),
        ("ntfy", "short"),
        *(("discord", WEBHOOK + end) for end in ("?template=a", "/../../b", "/slack", "#b")),
        ("discord", WEBHOOK.replace("https", "http")),
        ("discord", WEBHOOK.replace(".com", ".com.example")),
        ("discord", WEBHOOK.replace(".com", ".com@other.example")),
        ("discord", f"discord://{WEBHOOK_PATH}"),
        *(("push", CHROME + end) for end in ("/../../b", "?b", "\nb")),
        ("push", CHROME.replace("https", "http")),
        ("push", CHROME.replace(".com", ".com:8443")),
        ("push", CHROME.replace("fcm/send", "v1/projects")),
        ("push", "https://other.example/.notify.windows.com/w/?token=a"),
        ("push", "https://localhost/wp/a"),
    ],
)
def test_a_player_chooses_no_host_scheme_path_or_option(service, typed):
    with pytest.raises(Invalid) as refusal:
        ALL.address(service, typed)

    assert "nobody-guesses" not in str(refusal.value)


@pytest.mark.parametrize(
    "wrong", [{"auth": ""}, {"auth": "é"}, {"p256dh": "BA"}, {"p256dh": "B" + "A" * 85 + "E"}]
)
def test_keys_that_no_browser_made_are_refused(wrong):
    with pytest.raises(Invalid, match="not the keys"):
        browser_keys(**(Subscriber().keys | wrong))


def test_the_owner_names_an_ntfy_server_by_its_bare_address():
    assert ntfy_server(" Ntfy.Example/") == "https://ntfy.example"
    assert ntfy_server("http://[::1]:8080") == "http://[::1]:8080"
    for wrong in ("ftp://a", "https://a/topic", "https://u:p@a", "a:99999", "a:0", "a?b", " "):
        with pytest.raises(ValueError, match="no path or password"):
            ntfy_server(wrong)
