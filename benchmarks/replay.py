"""How long a jump in a replay takes, beside a step of one frame, in the largest co-op games.

Run it with the Python that Elder Table is installed in: python benchmarks/replay.py
"""

import random
import shutil
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright
from startup import QUIET, elder_table, launched

from eldertable.games import catalogue

JUMPS = 40
PATIENCE = 600

# From the slider's event until the frame after the one that shows the new position.
TIME_A_JUMP = """async (to) => {
    const slider = document.querySelector("input[type=range]");
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const began = performance.now();
    slider.value = to;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await frame();
    while (document.querySelector(".transport").dataset.shown !== String(to));
    await frame();
    return performance.now() - began;
}"""


def played_by_bots(server, rules):
    """The code of a full table whose game is over."""
    body = {"game": rules.id, "players": rules.players[-1], "name": "Ada"}
    seated = server.post("/api/tables", json=body).raise_for_status().json()
    table, host = f"/api/tables/{seated['code']}", {"Authorization": f"Bearer {seated['token']}"}
    server.post(f"{table}/start", headers=host).raise_for_status()
    server.put(f"{table}/seats/0/bot", json={"bot": "standard"}, headers=host).raise_for_status()
    deadline = time.monotonic() + PATIENCE
    while server.get(table).json()["status"] != "over":
        if time.monotonic() > deadline:
            sys.exit(f"The bots did not finish {rules.title}.")
        time.sleep(1)
    return seated["code"]


def measure(page, url):
    began = time.perf_counter()
    page.goto(url)
    last = int(page.get_by_role("slider").get_attribute("max"))
    opening = time.perf_counter() - began
    page.get_by_label("Point of view").select_option(index=0)
    jumps, steps = [], []
    for to in (last, *random.Random(0).sample(range(1, last), JUMPS - 1)):
        jumps.append(page.evaluate(TIME_A_JUMP, to))
        steps.append(page.evaluate(TIME_A_JUMP, to - 1))
    spans = (f"{median(times):.0f} ms, at most {max(times):.0f}" for times in (jumps, steps))
    return "{} frames, open in {:.1f} s. Jump: {}. Step: {}.".format(last + 1, opening, *spans)


def main():
    with (
        TemporaryDirectory() as data,
        launched([*elder_table(data)[:-1], "--bot-pause=0", "--port"]) as (_, port, _),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(PATIENCE * 1000)
        print(f"Medians of {JUMPS}, at a full table of standard bots. The target is 200 ms.")
        for rules in catalogue().values():
            if rules.cooperative:
                url = f"http://127.0.0.1:{port}/replay/{played_by_bots(server, rules)}"
                print(f"{rules.title}: {measure(page, url)}", flush=True)


if __name__ == "__main__":
    main()
