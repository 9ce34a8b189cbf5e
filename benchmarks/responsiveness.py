"""How soon a touch and its result show in the co-ops, and how much a game's first load weighs.

One person holds all five seats, which makes the largest updates, and taps lit pieces and
listed moves at random, with animations off. Given a release, the two take turns at it.
Run it with the client built: python benchmarks/responsiveness.py [TAPS] [--release FOLDER]
"""

import sys
from argparse import ArgumentParser
from statistics import mean, median, quantiles

from checkouts import Host, Server, add_release_option, servers
from playwright.sync_api import Browser, Page, sync_playwright
from startup import CHROMIUM, QUIET, TRANSFERRED

GAMES = ("death-may-die", "cultistorm")
SEATS = 5
TAPS_AT_A_TIME = 25
PRESSES_AT_A_TIME = 3
COLUMNS = ("answered", "shown", "95% shown", "server CPU", "page CPU")

INSTRUMENTS = """{
    localStorage["eldertable:speed"] = "instant";
    let heard = () => {}, sent, button;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", () => heard());
        }
        send(message) {
            if (JSON.parse(message).type === "move") sent = Promise.resolve({ ok: true });
            super.send(message);
        }
    };
    const plainFetch = fetch;
    window.fetch = (...request) => (sent = plainFetch(...request));
    const task = () => new Promise((done) => setTimeout(done));
    const painted = () => new Promise(requestAnimationFrame).then(task);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const any = (list) => list[Math.floor(Math.random() * list.length)];
    const named = (words) => all("button").find((one) => one.textContent.trim() === words);

    async function timed(begin) {
        const start = performance.now();
        const arrived = await begin();
        if (!arrived) return null;
        await painted();
        return [arrived - start, performance.now() - start];
    }

    async function target() {
        const asked = named("Do it anyway") ?? any(all("dialog .menu button"));
        if (asked) return asked;
        for (const close of all("dialog .dismiss")) close.click();
        const lit = all('[data-draft], [data-move][aria-disabled="false"]');
        // Now and then from the list, since drafts alone would never end a round.
        if (lit.length && Math.random() < 0.75) return any(lit);
        named("Moves")?.click();
        await painted();
        return any(all("dialog .menu button"));
    }

    // Null for a tap that sent nothing or was refused, such as one that asks for confirmation.
    window.tap = () => timed(async () => {
        const update = new Promise((done) => (heard = () => done(performance.now())));
        sent = undefined;
        button?.click();
        await task();
        return sent && Promise.race([update, sent.then(({ ok }) => ok && update)]);
    });
    window.aim = async () => {
        button = await target();
        await painted();
    };

    // Where a lit piece can be pressed. `pressShowed` says if it changed by the next frame.
    window.aimPress = () => {
        const middle = (one) => {
            const { x, y, width, height } = one.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        };
        button = any(all('.board :is([data-draft], [data-move][aria-disabled="false"])')
            .filter((one) => one.contains(document.elementFromPoint(...middle(one)))));
        return button && middle(button);
    };
    const look = () => String([button, ...button.querySelectorAll("*")].map((one) => {
        const { filter, opacity, outline, scale, transform, translate } = getComputedStyle(one);
        return [filter, opacity, outline, scale, transform, translate];
    }));
    // `:active` already holds when the event comes, so the look before it is taken earlier.
    window.awaitPress = () => {
        const before = look();
        addEventListener("pointerdown", () => {
            window.pressShowed = new Promise(requestAnimationFrame).then(() => look() !== before);
        }, { capture: true, once: true });
    };

    window.bare = () => timed(() => plainFetch("/healthz").then(() => performance.now()));
    window.settled = async () => {
        while (!all('.status[data-asked="true"], dialog.result').length) await painted();
        await new Promise((done) => setTimeout(done, 50));
        return all("dialog.result").length === 0;
    };
}"""


class Sitting:
    """One game on one server. Its samples are the milliseconds waited and those worked."""

    def __init__(self, browser: Browser, server: Server, game: str) -> None:
        self.server, self.game = server, game
        self.taps: list[list[float]] = []
        self.bare: list[list[float]] = []
        self.presses: list[bool] = []
        self._context = browser.new_context(viewport={"width": 1440, "height": 900})
        self._context.add_init_script(INSTRUMENTS)
        self._link = self._open_table()
        with self._context.new_page() as page:
            page.goto(self._link, wait_until="networkidle")
            page.evaluate("settled()")
            self.kilobytes = page.evaluate(TRANSFERRED) / 1e3

    def _open_table(self) -> str:
        host = Host(self.server, self.game, SEATS)
        for seat in range(1, SEATS):
            host.ask("POST", "/seats", {"seat": seat})
        host.ask("POST", "/start")
        return host.link

    def play(self, taps: int) -> None:
        """The page is closed afterwards, so that it takes no time from the other's."""
        with self._context.new_page() as page:
            page.goto(self._link)
            self._tap(page, len(self.taps) + taps)
            for _ in range(PRESSES_AT_A_TIME):
                self._press(page)

    def _press(self, page: Page) -> None:
        if page.evaluate("settled()") and (spot := page.evaluate("aimPress()")):
            page.mouse.move(*spot)
            # Whatever the hover changes is over by then.
            page.wait_for_timeout(300)
            page.evaluate("awaitPress()")
            page.mouse.down()
            self.presses.append(page.evaluate("pressShowed"))
            page.mouse.move(0, 0)
            page.mouse.up()

    def _tap(self, page: Page, wanted: int) -> None:
        devtools = self._context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def work() -> tuple[float, float]:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            in_page = next(one["value"] for one in metrics if one["name"] == "TaskDuration")
            return sum(self.server.process.cpu_times()[:2]), in_page

        def sample(script: str) -> list[float]:
            before, times = work(), page.evaluate(script)
            worked = (1000 * (b - a) for a, b in zip(before, work(), strict=True))
            return [*times, *worked] if times else []

        for _ in range(10 * TAPS_AT_A_TIME):
            if not page.evaluate("settled()"):
                self._link = self._open_table()
                page.goto(self._link)
                continue
            self.bare.append(sample("bare()"))
            page.evaluate("aim()")
            if times := sample("tap()"):
                self.taps.append(times)
            if len(self.taps) == wanted:
                return
        sys.exit(f"Too few taps in {self.game} did anything.")


def report(name: str, samples: list[list[float]]) -> None:
    answered, shown, server, page = zip(*samples, strict=True)
    slow = quantiles(shown, n=20, method="inclusive")[-1]
    # Processor time is counted in ticks, so only its mean is fine enough.
    row = median(answered), median(shown), slow, mean(server), mean(page)
    print(f"{name:20}", *(f"{figure:12.0f}" for figure in row), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("taps", type=int, nargs="?", default=200, help="in each game, at least 2")
    add_release_option(parser)
    arguments = parser.parse_args()
    with servers(arguments.release) as running, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        for game in GAMES:
            sittings = [Sitting(browser, server, game) for server in running]
            for done in range(0, arguments.taps, TAPS_AT_A_TIME):
                for sitting in sittings:
                    sitting.play(min(TAPS_AT_A_TIME, arguments.taps - done))
            print(f"{game + ', ms':20}", *(f"{column:>12}" for column in COLUMNS))
            for sitting in sittings:
                report(sitting.server.name, sitting.taps)
                report("  bare round trip", sitting.bare)
                shown, presses = sum(sitting.presses), len(sitting.presses)
                print(f"  {shown} of {presses} touches show in the next frame.")
                print(f"  The first load is {sitting.kilobytes:.0f} KB, as it is sent.")


if __name__ == "__main__":
    main()
