import os
import shutil
import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitors import DESKTOP, Visitor
from tests.server.running import serving

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# Few pages live long enough to repay V8 for optimising their scripts or collecting their garbage.
SHORT_LIVED = "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=32"


@pytest.fixture(scope="session")
def running_test_file(tmp_path_factory):
    return tmp_path_factory.mktemp("dice") / "test"


@pytest.fixture(autouse=True)
def seed_dice(running_test_file, request):
    """A test's name seeds its dice. One that plays to the end names a seed with a short game."""
    seed = partial(running_test_file.write_text, encoding="utf-8")
    seed(request.node.name)
    return seed


@pytest.fixture(scope="session")
def serving_seeded(running_test_file):
    command = (sys.executable, Path(__file__).with_name("seeded.py"), "serve")
    environment = {**os.environ, "RUNNING_TEST_FILE": str(running_test_file)}
    return partial(serving, command=command, env=environment)


@pytest.fixture(scope="session")
def server(tmp_path_factory, serving_seeded):
    with serving_seeded(tmp_path_factory.mktemp("data")) as server:
        page = server.get("/")
        assert page.is_success, page.text
        yield server


# Not for the session: Playwright runs an event loop, beside which no other test could start one.
@pytest.fixture(scope="package")
def browser():
    # The headless shell is the same engine without a browser's windows, and much quicker.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert chromium, "The browser tests need chromium on PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*QUIET, SHORT_LIVED])
        yield browser
        browser.close()


@pytest.fixture
def visitor(browser, server):
    """Makes people, each with a browser of their own. A fault on any page fails the test."""
    made = []

    def make(name, width=DESKTOP, at=server, **settings):
        made.append(Visitor(browser, str(at.base_url).rstrip("/"), name, width, **settings))
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert [fault for one in made for fault in one.faults] == []
