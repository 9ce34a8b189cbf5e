"""How soon a keystroke in the pack editor shows on its card, in a starter box and in ten times one.

It types into a card's flavour, a key at a time, and pauses for a random while after each, so that
some keys meet the check of the whole pack. Run it with the client built:
python benchmarks/editor.py [KEYS]
"""

import json
from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles

from checkouts import Server, servers
from packs import enlarged
from playwright.sync_api import Browser, Page, sync_playwright
from startup import CHROMIUM, QUIET

from eldertable import games

CARDS = {"death-may-die": "episodes/0/mythos/0", "cultistorm": "sects/0/cultists/0"}
LONGEST_PAUSE_MS = 900

# From the key's own timestamp to the frame after the card has the field's text.
STOPWATCH = """addEventListener("keydown", ({ target, timeStamp }) => {
    const frame = () => new Promise(requestAnimationFrame);
    const before = target.value;
    const shows = () => target.value !== before
        && document.querySelector(".card-preview")?.textContent.includes(target.value);
    window.shown = (async () => {
        while (!shows()) await frame();
        await new Promise((done) => setTimeout(done));
        return performance.now() - timeStamp;
    })();
}, { capture: true })"""


def open_pack(page: Page, server: Server, data: dict) -> None:
    body = {"draft": {"data": data}}
    zipped = server.client.post("/api/editor/export", json=body).raise_for_status().content
    page.goto(f"{server.client.base_url}/pack")
    file = {"name": "box.zip", "mimeType": "application/zip", "buffer": zipped}
    page.locator("input[type=file]").set_input_files(file)
    page.locator(".pack-editor").wait_for()
    draft = page.url.split("/pack/")[1].split("/")[0]
    with page.expect_response("**/api/editor/check"):
        page.goto(f"{server.client.base_url}/pack/{draft}/cards/{CARDS[data['game']]}")


def waits(browser: Browser, server: Server, data: dict, keys: int) -> tuple[list[float], float]:
    """The wait after each key, and the page's processor time for a key, all in milliseconds."""
    rng, found = Random(1), []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        open_pack(page, server, data)
        page.locator(".card-preview").wait_for()
        page.get_by_label("Flavour text").fill("Typed:")
        page.locator(".card-preview").get_by_text("Typed:").wait_for()
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for _ in range(keys):
            page.wait_for_timeout(rng.uniform(0, LONGEST_PAUSE_MS))
            page.keyboard.press(rng.choice("abcdefgh"))
            found.append(page.evaluate("shown"))
        metrics = devtools.send("Performance.getMetrics")["metrics"]
    worked = next(one["value"] for one in metrics if one["name"] == "TaskDuration")
    return found, 1000 * worked / keys


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("keys", type=int, nargs="?", default=60, help="in each pack, at least 2")
    keys = parser.parse_args().keys
    with servers(None) as [server], sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        print(f"{'Key to card, ms':32}{'median':>8}{'95%':>8}{'longest':>8}{'page CPU':>9}")
        for game in CARDS:
            starter = games.load(game, None, {}).pack
            for size, data in (("", json.loads(starter.json)), (", ten times", enlarged(starter))):
                found, cpu = waits(browser, server, data, keys)
                row = median(found), quantiles(found, n=20, method="inclusive")[-1], max(found)
                print(f"{game + size:32}", *(f"{ms:7.0f}" for ms in (*row, cpu)), flush=True)


if __name__ == "__main__":
    main()
