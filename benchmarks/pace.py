"""How long a standard bot's turn in Death May Die takes to watch, at the default speed.

One person follows the hints, beside two bots. A turn lasts from its line in the page's log until
the next turn's, and nothing is skipped. One in which the person was asked anything is left out.
Run it with the client built: python benchmarks/pace.py [--turns N] [--release FOLDER]
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import median, quantiles

from checkouts import Host, Server, add_release_option, servers
from playwright.sync_api import Page, sync_playwright
from startup import CHROMIUM, QUIET

PLAYERS = 3
LAPTOP = {"width": 1366, "height": 650}

STOPWATCH = r"""{
    const began = new Map(), interrupted = new Set();
    let turn = 0;
    setInterval(() => {
        const log = document.querySelector("[role=log]")?.textContent ?? "";
        for (const [, number] of log.matchAll(/turn (\d+)[.:]/gi)) turn = Math.max(turn, number);
        if (!began.has(turn)) began.set(turn, performance.now());
        if (question()) interrupted.add(turn);
    }, 50);
    window.question = () => document.querySelector('.status[data-asked="true"]')?.dataset.prompt;
    window.watched = () => [...began]
        .filter(([turn]) => turn > 0 && began.has(turn + 1) && !interrupted.has(turn))
        .map(([turn, time]) => (began.get(turn + 1) - time) / 1000);
}"""


def watch(page: Page, server: Server) -> Iterator[list[float]]:
    """Plays game after game. At each look, it yields the seconds of each turn so far."""
    earlier: list[float] = []
    while True:
        host, answered = Host(server, "death-may-die", PLAYERS), None
        host.ask("POST", "/start")
        page.goto(host.link)
        while not page.locator("dialog.result").count():
            if (question := page.evaluate("question()")) not in (None, answered):
                # The stopwatch must see that the person was asked.
                page.wait_for_timeout(100)
                hint = host.ask("GET", "/hint").json()
                host.ask("POST", "/moves", {"prompt": hint["prompt"], "move": hint["move"]})
                answered = question
            page.wait_for_timeout(100)
            yield earlier + page.evaluate("watched()")
        earlier += page.evaluate("watched()")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=24, help="how many to watch, at least 2")
    add_release_option(parser)
    arguments = parser.parse_args()
    print(f"{'In seconds':14}", *(f"{name:>8}" for name in ("turns", "median", "90%", "worst")))
    with servers(arguments.release) as running, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        for server in running:
            with browser.new_page(viewport=LAPTOP) as page:
                page.add_init_script(STOPWATCH)
                turns = next(seen for seen in watch(page, server) if len(seen) >= arguments.turns)
            figures = median(turns), quantiles(turns, n=10, method="inclusive")[-1], max(turns)
            row = (f"{figure:8.1f}" for figure in figures)
            print(f"{server.name:14} {len(turns):8}", *row, flush=True)


if __name__ == "__main__":
    main()
