"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import count

import httpx
from PIL import Image, ImageGrab

from benchmarks.postgres import free_port

PATIENCE = 40
"""In seconds. With no GPU, both browsers are slow to start."""
WINDOW = {"width": 1440, "height": 900}
# Marionette turns off updates and telemetry. The rest goes to a proxy that refuses it.
QUIET_FIREFOX = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
NO_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# Marionette's name for each command, and WebDriver's path.
ROUTES = {
    "Navigate": "/url",
    "ExecuteScript": "/execute/sync",
    "PerformActions": "/actions",
    "SetWindowRect": "/window/rect",
}


def until(found, complaint):
    """Wait for `found()` to give something, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, complaint
        time.sleep(0.1)
    return result


class Browser:
    def __init__(self, send, screenshot):
        self.send, self.screenshot = send, screenshot
        send("SetWindowRect", WINDOW)

    def go(self, url):
        self.send("Navigate", {"url": url})

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.send("ExecuteScript", {"script": script, "args": arguments})

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("PerformActions", {"actions": [mouse]})


@contextmanager
def _running(command, home, **environment):
    """A program and all that it starts, which keep their files and their log in `home`."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **environment}
    with (
        (home / "log").open("a") as log,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _connect(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)

    return until(attempt, "The browser did not start. Its log is in the test's folder.")


@contextmanager
def firefox(home):
    port, proxy = free_port(), socket.socket()
    proxy.bind(("127.0.0.1", 0))
    ports = {f"network.proxy.{kind}_port": proxy.getsockname()[1] for kind in ("http", "ssl")}
    settings = QUIET_FIREFOX | ports | {"marionette.port": port}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (home / "user.js").write_text("".join(lines), encoding="utf-8")
    command = ["firefox-esr", "--headless", "--marionette", "--profile", home]
    with (
        proxy,
        _running(command, home),
        _connect(port) as connection,
        connection.makefile("rb") as stream,
    ):
        numbers = count()

        def receive():
            # A message is its length, a colon and JSON.
            length = b"".join(iter(lambda: stream.read(1).strip(b":"), b""))
            return json.loads(stream.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, next(numbers), f"WebDriver:{name}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            assert error is None, error
            return (result or {}).get("value")

        def screenshot():
            return Image.open(BytesIO(b64decode(send("TakeScreenshot", {"full": False}))))

        receive()
        send("NewSession", {})
        yield Browser(send, screenshot)


@contextmanager
def webkit(home):
    port = free_port()
    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24"], home) as screen:
        display = f":{int(screen.stdout.readline())}"
        with (
            _running(["WebKitWebDriver", f"--port={port}"], home, DISPLAY=display, **NO_GPU),
            httpx.Client(trust_env=False, timeout=PATIENCE) as client,
        ):
            _connect(port).close()

            def request(path, body):
                answer = client.post(f"http://127.0.0.1:{port}/session{path}", json=body)
                assert answer.is_success, answer.text
                return answer.json()["value"]

            def send(name, parameters):
                return request(f"/{session}{ROUTES[name]}", parameters)

            # From the screen, since WebKit's own screenshot can wait for ever on an animation.
            def screenshot():
                toolbar = WINDOW["height"] - browser.evaluate("() => innerHeight")
                return ImageGrab.grab((0, toolbar, *WINDOW.values()), xdisplay=display)

            session = request("", {"capabilities": {}})["sessionId"]
            browser = Browser(send, screenshot)
            yield browser
