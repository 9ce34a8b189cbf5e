"""Launch time and idle memory beside a bare FastAPI app, and the weight of the first page.

Run it with the Python that Elder Table is installed in: python benchmarks/startup.py
"""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

RUNS = 7
IDLE_SECONDS = 1
# The shell is the same engine, without a window that would have to be painted too.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")

BARE = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/healthz")(lambda: {})
uvicorn.run(app, port=int(sys.argv[-1]), log_level="warning")
"""
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def elder_table(data):
    return ["-m", "eldertable", "serve", "--no-browser", "--data", data, "--port"]


def answers(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()


@contextmanager
def launched(arguments, environment=None):
    """The process and its port, and the seconds until it first answered."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    began = time.perf_counter()
    command = [sys.executable, *arguments, str(port)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, env=environment) as server:
        try:
            while not answers(port):
                if server.poll() is not None or time.perf_counter() - began > 60:
                    sys.exit("The server did not start.")
                time.sleep(0.01)
            yield server, port, time.perf_counter() - began
        finally:
            server.terminate()


def seconds_and_megabytes(arguments):
    with launched(arguments) as (server, _, seconds):
        time.sleep(IDLE_SECONDS)
        return seconds, server.memory_info().rss / 1e6


def first_page_kilobytes():
    """All that a browser with an empty cache fetches for the home page, headers included."""
    with (
        TemporaryDirectory() as data,
        launched(elder_table(data)) as (_, port, _),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page()
        if not page.goto(f"http://127.0.0.1:{port}", wait_until="networkidle").ok:
            sys.exit("The client is not built. Run: make client")
        return page.evaluate(TRANSFERRED) / 1e3


def main():
    samples = {"Bare FastAPI app": [], "Elder Table, first launch": [], "Elder Table, later": []}
    for _ in range(RUNS):
        with TemporaryDirectory() as data:
            commands = [["-c", BARE], elder_table(data), elder_table(data)]
            for found, command in zip(samples.values(), commands, strict=True):
                found.append(seconds_and_megabytes(command))
    print(f"Medians of {RUNS} launches.")
    for name, found in samples.items():
        seconds, megabytes = zip(*found, strict=True)
        spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
        print(f"{name:26} {median(seconds):.2f} s ({spread})  {median(megabytes):.0f} MB")
    print(f"First page: {first_page_kilobytes():.0f} KB")


if __name__ == "__main__":
    main()
