"""A real server in a process of its own, and people who talk to it."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

SERVE = (sys.executable, "-m", "eldertable", "serve")
NEW = {"game": "cthulhu-dice", "players": 2, "name": "Ada"}


@contextmanager
def serving(data, *flags, command=SERVE, limited=False, **popen):
    """An HTTP client of the server. It also has the `process` and its opening `words`.

    Tests play flat out from one address, so its rate limits are lifted unless it is `limited`.
    """
    arguments = [*command, "--no-browser", "--port=0", "--bot-pause=0", f"--data={data}", *flags]
    arguments += [] if limited else ["--no-rate-limits"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", **popen) as process:
        try:
            words = ""
            while "Ctrl+C" not in words:
                line = process.stdout.readline()
                assert line, "The server stopped before it was ready."
                words += line
            url = re.search(r"http://127\S+", words)[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as server:
                server.process, server.words = process, words
                yield server
        finally:
            process.kill()


def check(response, status, cause):
    """It is a refusal, and names its cause."""
    assert (response.status_code, list(response.json())) == (status, ["detail"])
    assert cause in response.json()["detail"]


class Caller:
    """Someone at a table. Without a token, a spectator."""

    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token

    @classmethod
    def host(cls, server, game="cthulhu-dice", players=2, **more):
        body = {"game": game, "players": players, "name": "Ada", **more}
        seated = server.post("/api/tables", json=body).raise_for_status().json()
        return cls(server, seated["code"], seated["token"])

    def spectator(self, token=None):
        return Caller(self.server, self.code, token)

    def guest(self, name, route="/join"):
        return self.spectator(self.spectator().post(route, name=name)["token"])

    def ask(self, method, route="", body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.code}{route}"
        return self.server.request(method, url, json=body, headers=headers)

    def get(self, route=""):
        return self.ask("GET", route).raise_for_status().json()

    def post(self, route, **body):
        return self.ask("POST", route, body or None).raise_for_status().json()

    def first_move(self):
        """The body of the first legal move, or None if the caller is not asked."""
        prompts = self.get()["prompts"]
        return (
            {"prompt": prompts[0]["id"], "move": prompts[0]["moves"][0]["key"]} if prompts else None
        )

    def play_out(self):
        deadline = time.monotonic() + 60
        while self.get()["status"] != "over":
            assert time.monotonic() < deadline, "The game is stuck."
            if move := self.first_move():
                answer = self.ask("POST", "/moves", move)
                # Where seats act together, a bot's move can close the question first.
                assert answer.status_code in (200, 409), answer.text

    @contextmanager
    def socket(self, *, hello=True, **settings):
        url = self.server.base_url.copy_with(scheme="ws", path=f"/api/tables/{self.code}/live")
        forwarded = [item for item in self.server.headers.items() if item[0].startswith("x-")]
        settings = {"max_queue": None, "additional_headers": forwarded} | settings
        with connect(str(url), proxy=None, **settings) as connection:
            socket = Socket(connection)
            if hello:
                socket.say(token=self.token)
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def say(self, **message):
        self.connection.send(json.dumps(message))

    def hear(self):
        return json.loads(self.connection.recv(timeout=30))
