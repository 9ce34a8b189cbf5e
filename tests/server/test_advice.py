import subprocess

from tests.server.running import Caller, serving


def test_advice_over_http(ada, ben):
    hint = ada.get("/hint")
    assert (hint["prompt"], hint["move"]) == tuple(ada.first_move().values())
    assert [p["subject"] for p in ada.spectator().get("/odds")["prospects"]] == [
        "Ada",
        "Ben",
        "Cthulhu",
    ]
    assert ada.spectator().ask("GET", "/hint").status_code == 401
    assert ben.ask("GET", "/hint?seat=0").status_code == 403
    assert ben.ask("GET", "/odds?seat=0").status_code == 403
    assert ben.ask("GET", "/hint").status_code == 409
    assert ben.ask("GET", "/review").status_code == 409

    assert ada.ask("PATCH", "/house-rules", {"odds": "no"}).status_code == 422
    ada.ask("PATCH", "/house-rules", {"odds": False}).raise_for_status()

    assert ben.get()["aids"] == {"hints": True, "odds": False, "review": True}
    assert ben.ask("GET", "/odds").json() == {"detail": "The host has switched the odds off."}


def test_a_worker_in_mid_thought_ends_with_a_killed_server(tmp_path, monkeypatch):
    monkeypatch.setenv("ELDERTABLE_CACHE", str(tmp_path / "cache"))
    with serving(tmp_path, stderr=subprocess.PIPE) as server:
        small = Caller.host(server)
        small.post("/start")
        small.get("/odds")
        # Its worker goes on to solve the game for six, which it would keep in the cache.
        Caller.host(server, players=6, bots=["expert"]).post("/start")
        small.get()

        server.process.kill()

        # Workers share the server's standard error, so it closes only when they have all gone.
        assert server.process.communicate(timeout=60)[1] == ""
    assert len(list((tmp_path / "cache").iterdir())) == 1
