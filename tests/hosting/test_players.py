"""One player at several servers on one PostgreSQL."""

from eldertable.server.players import SIGNED_OUT
from tests.server.devices import Device, refusal_on
from tests.server.running import check, serving


def test_a_player_is_merged_and_signed_out_across_servers(url, tmp_path):
    database = f"--database={url}"
    with serving(tmp_path, database) as one, serving(tmp_path, database) as other:
        laptop, phone = Device(one, "Ada"), Device(other, "Addie")
        lobby, finished = laptop.host(), phone.host()
        laptop.claim(finished).raise_for_status()
        finished.post("/start")
        finished.play_out()

        phone.use(link := laptop.link(), merge=True).raise_for_status()

        check(Device(one).use(link), 401, "has been used")
        assert [result["code"] for result in phone.games("results")] == [finished.code]
        assert [table["code"] for table in phone.games("tables")] == [lobby.code]

        with phone.socket(lobby.code) as socket:
            assert socket.hear()["table"]["seats"] == [0]
            laptop.ask("DELETE", "/player/devices").raise_for_status()
            assert refusal_on(socket) == (401, SIGNED_OUT)

        laptop.server = other
        assert (laptop.seats(lobby.code), phone.seats(lobby.code)) == ([0], [])
