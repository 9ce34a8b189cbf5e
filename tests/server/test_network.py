"""Who can reach the server, and how its owner changes that. Nothing here leaves loopback."""

import asyncio
import socket
from contextlib import suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from eldertable.server.listener import Listener
from eldertable.server.owner import lan
from tests.server.owning import WIFI, client_at, eventually, serving_on_wifi, signed_in
from tests.server.running import Caller, check, serving

NETWORK = "/api/owner/network"


def change(owner, **changes):
    return owner.patch(NETWORK, json=changes).raise_for_status().json()


def test_phones_are_let_in_and_shut_out_while_the_hosts_socket_stays_open(tmp_path):
    with (
        serving_on_wifi(tmp_path) as server,
        signed_in(server, tmp_path / "data") as owner,
        client_at(server, WIFI) as phone,
    ):
        ada, port = Caller.host(server), server.base_url.port
        with pytest.raises(httpx.ConnectError):
            phone.get("/healthz")

        with ada.socket() as hosts:
            named = httpx.URL(change(owner, lan=True)["named_url"])
            by_name = {"Host": f"{named.host}:{port}"}
            assert ada.get("/invitation")["url"] == f"http://{WIFI}:{port}/t/{ada.code}"
            assert ada.get("/invitation")["named_url"] == f"{named}/t/{ada.code}"
            assert phone.get("/api/games", headers=by_name).status_code == 200

            with Caller(phone, ada.code).guest("Ben").socket() as phones:
                phones.hear()
                change(owner, lan=False)
                with pytest.raises(ConnectionClosed):
                    list(iter(phones.hear, None))
            with pytest.raises(httpx.ConnectError):
                phone.get("/healthz")

            ada.post("/chat", text="Still here")
            eventually(lambda: "Still here" in str(hosts.hear()["lines"]))
        assert ada.get("/invitation")["local_only"] is True
        assert (tmp_path / "announced").read_text() == ""
        check(server.get("/api/games", headers=by_name), 403, "does not answer to")


def test_the_name_and_the_invitations_follow_the_machines_address(tmp_path):
    with serving_on_wifi(tmp_path, "--lan") as server:
        ada, announced = Caller.host(server), (tmp_path / "announced").read_text
        name = httpx.URL(ada.get("/invitation")["named_url"]).host
        eventually(lambda: announced() == f"{name} {WIFI}")

        (tmp_path / "address").write_text("")
        eventually(lambda: ada.get("/invitation")["local_only"])
        (tmp_path / "address").write_text("127.0.0.3")
        eventually(lambda: announced() == f"{name} 127.0.0.3")
        assert ada.get("/invitation")["url"].startswith("http://127.0.0.3:")

    with serving_on_wifi(tmp_path, "--lan") as server:
        assert f"By a name that stays the same: http://{name}:" in server.words


@pytest.mark.parametrize("remember", [False, True])
def test_choices_outlast_a_restart_only_if_the_owner_asks(tmp_path, remember):
    with serving_on_wifi(tmp_path) as server, signed_in(server, tmp_path / "data") as owner:
        change(owner, remember=True, lan=True)
        change(owner, public_url="https://den.example")
        change(owner, remember=remember)

    with serving_on_wifi(tmp_path) as server, signed_in(server, tmp_path / "data") as owner:
        reach = owner.get(NETWORK).json()
        sockets = psutil.Process(server.process.pid).net_connections()
    listening = [one.laddr.ip for one in sockets if one.status == "LISTEN"]
    assert (listening, reach["public"] and reach["public"]["url"]) == (
        (["0.0.0.0"], "https://den.example") if remember else (["127.0.0.1"], None)
    )


def test_a_port_that_another_program_has_on_the_network_is_refused(tmp_path):
    with (
        serving_on_wifi(tmp_path) as server,
        signed_in(server, tmp_path / "data") as owner,
        socket.create_server((WIFI, server.base_url.port)),
        client_at(server) as newcomer,
    ):
        check(owner.patch(NETWORK, json={"lan": True}), 409, "Another program has port")
        assert owner.get(NETWORK).json()["lan"] is False
        assert newcomer.get("/healthz").status_code == 200


def test_a_tunnels_address_is_given_and_taken_back(tmp_path):
    through = {"Host": "den.example", "Origin": "https://den.example"}
    with serving(tmp_path) as server, signed_in(server, tmp_path) as owner:
        ada = Caller.host(server)
        check(server.get("/api/games", headers=through), 403, "on the owner's page")
        for wrong in ("javascript:alert(1)", "my tunnel", "ftp://den.example", " "):
            check(owner.patch(NETWORK, json={"public_url": wrong}), 422, "not a tunnel's address")

        change(owner, public_url=" Den.example/ ")
        assert ada.get("/invitation")["url"] == f"https://den.example/t/{ada.code}"
        assert server.get("/api/games", headers=through).status_code == 200
        assert server.get("/metrics").status_code == 403

        change(owner, public_url="")
        assert server.get("/api/games", headers=through).status_code == 403


def test_an_address_from_a_flag_is_not_the_pages_to_change(tmp_path):
    with (
        serving(tmp_path, "--public-url=https://den.example") as server,
        signed_in(server, tmp_path) as owner,
    ):
        check(owner.patch(NETWORK, json={"public_url": ""}), 409, "set with --public-url")


@pytest.mark.parametrize(
    ("routed", "hosts"),
    [
        ("10.0.0.7", ["10.0.0.7", "172.17.0.1", "192.168.122.1", "192.168.56.1"]),
        ("172.17.0.1", ["172.17.0.1", "10.0.0.7", "192.168.122.1", "192.168.56.1"]),
        (None, ["10.0.0.7", "172.17.0.1", "192.168.122.1", "192.168.56.1"]),
    ],
)
def test_the_address_for_phones_is_the_default_routes(monkeypatch, routed, hosts):
    links = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "virbr0": "192.168.122.1"}
    links |= {"other": "172.17.0.1", "unplugged": "192.168.0.9", "air": "10.0.0.7"}
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in links.items()}
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in links}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(lan, "routed_host", lambda: routed)

    assert lan.lan_hosts() == hosts


class AbortingLoop(asyncio.SelectorEventLoop):
    """As on Windows, where a peer that gives up while it is being accepted fails the accept."""

    aborted = False

    async def sock_accept(self, sock):
        accepted, address = await super().sock_accept(sock)
        if not self.aborted:
            self.aborted = True
            accepted.close()
            raise OSError(22, "The specified network name is no longer available")
        return accepted, address


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"Welcome")
        transport.close()


def test_a_connection_that_aborts_while_it_is_accepted_leaves_the_listener_open():
    async def visit(port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        heard = await asyncio.wait_for(reader.read(), 30)
        writer.close()
        return heard

    async def two_visits():
        listener = Listener(0, lan=False, silence_seconds=20)
        async with listener.accepting(lambda state: Greeter()):
            return [await visit(listener.port), await visit(listener.port)]

    with asyncio.Runner(loop_factory=AbortingLoop) as runner:
        assert runner.run(two_visits()) == [b"", b"Welcome"]


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), "--silence-seconds=1") as server:
        yield server


def test_a_connection_that_says_nothing_is_closed(impatient):
    with socket.create_connection(("127.0.0.1", impatient.base_url.port), 30) as peer:
        assert peer.recv(100) == b""


@pytest.mark.parametrize("answers", [0, 1])
def test_headers_that_never_finish_lose_their_connection(impatient, answers):
    request, heard = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n", b""
    with (
        socket.create_connection(("127.0.0.1", impatient.base_url.port), 0.1) as peer,
        suppress(ConnectionError),
    ):
        peer.sendall((request + b"\r\n") * answers + request + b"Slow: ")
        for _ in range(300):
            peer.sendall(b"z")
            with suppress(TimeoutError):
                if not (more := peer.recv(4096)):
                    break
                heard += more
        else:
            pytest.fail("The connection stayed open.")

    assert heard.count(b"200 OK") == answers
