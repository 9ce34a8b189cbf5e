"""A browser without a page: it keeps its cookies, and asks as the page does."""

from contextlib import contextmanager

import httpx

from tests.server.running import Caller


class Device:
    def __init__(self, server, name=None):
        self.server, self.name, self.cookies = server, name, httpx.Cookies()
        if name:
            self.post("/player", name=name)

    def ask(self, method, route, body=None, *, player=True, **headers):
        # Not through the client's own jar, which every device would share.
        headers |= {"X-Player": "1"} if player else {}
        url = self.server.base_url.join(f"/api{route}")
        sent = {"content": body} if isinstance(body, bytes) else {"json": body}
        request = httpx.Request(method, url, headers=headers, cookies=self.cookies, **sent)
        response = self.server.send(request)
        self.server.cookies.clear()
        self.cookies.extract_cookies(response)
        return response

    def get(self, route):
        return self.ask("GET", route).raise_for_status().json()

    def post(self, route, **body):
        return self.ask("POST", route, body).raise_for_status().json()

    def host(self, game="cthulhu-dice", players=2):
        """The same person by their token."""
        seated = self.post("/tables", game=game, players=players, name=self.name)
        return Caller(self.server, seated["code"], seated["token"])

    def join(self, code, how="join"):
        return Caller(
            self.server, code, self.post(f"/tables/{code}/{how}", name=self.name)["token"]
        )

    def claim(self, caller, **more):
        return self.ask("POST", f"/tables/{caller.code}/claim", {"token": caller.token, **more})

    def link(self):
        return self.post("/player/link")["url"].partition("#link=")[2]

    def use(self, link, **more):
        return self.ask("POST", "/player/devices", {"link": link, **more})

    def another(self, server=None):
        other = Device(server or self.server)
        other.use(self.link()).raise_for_status()
        return other

    def seats(self, code):
        return self.get(f"/tables/{code}")["seats"]

    def games(self, part):
        return self.get("/player/games")[part]

    @property
    def key(self):
        [key] = self.cookies.values()
        return key

    @contextmanager
    def socket(self, code, *, player=True, **settings):
        headers = {"Cookie": "; ".join(f"{name}={key}" for name, key in self.cookies.items())}
        watcher = Caller(self.server, code)
        with watcher.socket(hello=False, additional_headers=headers, **settings) as socket:
            socket.say(token=None, player=player)
            yield socket


def refusal_on(socket):
    while (push := socket.hear())["type"] != "refused":
        pass
    return push["status"], push["detail"]
