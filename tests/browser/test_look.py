# ruff: noqa
import json
import os
import pathlib
import random
import time

import pytest
from playwright.sync_api import expect

from tests.server.running import Caller

SIZES = [(360, 640), (1366, 650), (390, 664), (740, 360), (360, 640)]


@pytest.mark.parametrize(
    "game,players,every",
    [("death-may-die", 3, 7), ("cultistorm", 3, 5), ("dont-mess", 6, 1), ("cthulhu-dice", 4, 1)],
)
def test_look(visitor, server, game, players, every, seed_dice):
    out = pathlib.Path(os.environ["OUT"])
    out.mkdir(exist_ok=True, parents=True)
    seed_dice(out.name)
    rng = random.Random(out.name)
    host = Caller.host(server, game, players)
    host.post("/start")
    ada = visitor("Ada", 360, height=640, has_touch=True)
    ada.resume(host)
    truth = []
    n = k = 0

    def shot(t):
        nonlocal n
        w, h = SIZES[n % 5]
        n += 1
        ada.page.set_viewport_size({"width": w, "height": h})
        ada.page.wait_for_timeout(900)
        ada.page.screenshot(path=out / f"{game}-{n:02}.png")
        truth.append(
            [
                n,
                ada.status.inner_text(),
                [x.get("text") or x for x in t["view"].get("threats", [])][:2],
            ]
        )

    while n < 10:
        t = host.get()
        if t["status"] == "over":
            host.post("/rematch")
            continue
        ps = [p for p in t["prompts"] if p["moves"] and not p["optional"]]
        if not ps:
            time.sleep(0.1)
            continue
        p = ps[0]
        k += 1
        if k % every == 1 % every:
            time.sleep(0.6 if game != "cthulhu-dice" else 0)
            t = host.get()
            expect(ada.page.locator('.status[data-asked="true"]')).to_be_visible()
            shot(t)
            p = next(q for q in host.get()["prompts"] if q["moves"])
        h = host.ask("GET", "/hint") if game in ("death-may-die", "cultistorm") else None
        key = h.json()["move"] if h is not None and h.is_success else rng.choice(p["moves"])["key"]
        host.ask("POST", "/moves", {"prompt": p["id"], "move": key})
    (out.parent / f"{out.name}-{game}.json").write_text(json.dumps(truth))
