"""One call to one service. Each blocks, and imports its library itself, to keep start-up quick.

Apprise's plugins are made from fields: as part of a URL, a player's text could set options.
"""

import logging
import re
from typing import Any
from urllib.parse import urlsplit

import msgspec

from eldertable.notices.messages import Message
from eldertable.storage.notices import Destination

SILENCE_SECONDS = 10
_KEPT_SECONDS = 7 * 86400
"""How long a push service keeps a notice for a device that is off."""
_NO_PREVIEW = 4
"""Discord's flag that keeps it from fetching the link."""

# Their warnings quote topics and addresses, which are secrets.
for _library in ("apprise", "urllib3"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)


class Undelivered(Exception):
    """Its text is a sentence for the player."""

    def __init__(self, sentence: str, *, final: bool = False) -> None:
        super().__init__(sentence)
        self.final = final
        """Trying again cannot help."""


def _caution() -> dict[str, Any]:
    return {"redirect": False, "cto": SILENCE_SECONDS, "rto": SILENCE_SECONDS}


def to_ntfy(destination: Destination, message: Message) -> None:
    from apprise.plugins.ntfy import NotifyNtfy

    url = urlsplit(destination.address)
    ntfy = NotifyNtfy(  # type: ignore[no-untyped-call]
        mode="private",
        secure=url.scheme == "https",
        host=url.netloc.removesuffix(f":{url.port}"),
        port=url.port,
        targets=[url.path.removeprefix("/")],
        click=message.link,
        include_image=False,
        **_caution(),
    )
    if not ntfy.notify(title=message.title, body=f"{message.body}\n{message.link}"):
        raise Undelivered("ntfy refused the notice, or could not be reached.")


def to_discord(destination: Destination, message: Message) -> None:
    from apprise.plugins.discord import NotifyDiscord

    id, token = destination.address.split("/")
    discord = NotifyDiscord(id, token, avatar=False, flags=_NO_PREVIEW, **_caution())
    text = f"**{_literal(message.title)}**\n{_literal(message.body)}\n{message.link}"
    if not discord.notify(body=text):
        raise Undelivered(
            "Discord refused the notice, or could not be reached. Does the webhook still exist?"
        )


def _literal(text: str) -> str:
    """For Discord. A backslash does not stop a mention, but a space of no width does."""
    return re.sub(r"[\\*_~`|<>\[\]():/#-]", r"\\\g<0>", text).replace("@", "@\u200b")


def to_browser(destination: Destination, message: Message, signing_key: str) -> None:
    import requests

    from eldertable.notices import web_push

    assert destination.keys is not None
    plain = {"title": message.title, "body": message.body, "page": message.page}
    # Some services take only a bare https address as the sender's.
    contact = f"https://{urlsplit(message.site).hostname}"
    headers = {
        "Authorization": web_push.authorization(destination.address, signing_key, contact),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        "Urgency": "high",
    }
    try:
        with requests.post(
            destination.address,
            web_push.encrypt(msgspec.json.encode(plain), destination.keys),
            headers=headers,
            timeout=SILENCE_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as response:
            status = response.status_code
    except requests.RequestException:
        raise Undelivered("The browser's push service could not be reached.") from None
    if status in (404, 410):
        raise Undelivered("The browser has stopped taking notices. Set it up again.", final=True)
    if not 200 <= status < 300:
        raise Undelivered(f"The browser's push service refused the notice, with error {status}.")
