"""The real program, in a hurry, for which Discord and the only push service are the stand-in."""

import os
import re

from apprise.plugins.discord import NotifyDiscord

from eldertable.cli import main
from eldertable.notices import notifier, sending, services

if __name__ == "__main__":
    url = os.environ["STAND_IN"]
    NotifyDiscord.notify_url = f"{url}/webhooks"
    services.PUSH_ENDPOINT = re.compile(re.escape(f"{url}/push/") + r"\w+")
    notifier.POLL_SECONDS = notifier.SETTLE_SECONDS = 0.05
    notifier.AWAY_SECONDS = 0.5
    sending.SILENCE_SECONDS = float(os.environ["STAND_IN_PATIENCE"])
    main()
