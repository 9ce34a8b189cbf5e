import asyncio
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect, Request

from eldertable.server.routes import jobs
from tests.server.running import Caller, check

EDITOR = "/api/editor"
SCRATCHING = ["episodes", 0, "mythos", 0]


def template(server):
    return server.get(f"{EDITOR}/death-may-die/start/template", timeout=60).json()


def ask(server, route, **body):
    return server.post(f"{EDITOR}/{route}", json=body, timeout=60)


def test_a_draft_is_edited_exported_imported_and_played(server):
    draft = template(server)
    draft["data"]["episodes"][0]["mythos"][0]["name"] = "Gnawing"

    shown = ask(server, "preview", draft=draft, trail=SCRATCHING).json()
    zipped = ask(server, "export", draft=draft).content
    back = server.post(f"{EDITOR}/import", content=zipped, timeout=60).json()["draft"]
    seated = ask(server, "tables", draft=back, name="Ada", players=2).json()

    key = shown["cards"][0]["key"]
    at_the_table = Caller(server, seated["code"]).get("/components")["cards"][key]
    assert at_the_table["name"] == "Gnawing"
    assert at_the_table["rules"] == shown["components"]["cards"][key]["rules"]


def test_a_map_is_sketched_where_there_is_one(server):
    draft = template(server)
    del draft["data"]["episodes"][0]["start"]

    sketch = ask(server, "map", draft=draft, trail=["episodes", 0]).json()
    nothing = ask(server, "map", draft=draft, trail=["name"])

    assert (len(sketch["spaces"]), sketch["lacks"]) == (9, ["start"])
    assert (nothing.status_code, nothing.json()["detail"]) == (422, "There is no map here.")


def test_what_is_not_a_draft_is_refused_with_a_sentence(server):
    draft = template(server)
    del draft["data"]["episodes"][0]["start"]

    check(ask(server, "tables", draft=draft, name="Ada", players=2), 422, "The Old Mill: ")
    check(ask(server, "check", draft={"data": {}}), 422, "A pack starts with")
    check(ask(server, "preview", draft=draft), 422, "trail")
    check(ask(server, "preview", draft=draft, trail=["episodes", 7]), 422, "no card there")
    check(server.post(f"{EDITOR}/check", content=b'{"x":' + b"[" * 99_999), 422, "nests at most")
    check(server.post(f"{EDITOR}/import", content=b"?"), 422, "The zip")
    check(server.get(f"{EDITOR}/cthulhu-dice/forms"), 422, "no cards to edit")


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_a_question_that_is_abandoned_leaves_the_queue(anyio_backend):
    messages, left = asyncio.Queue(), asyncio.Event()
    messages.put_nowait({"type": "http.request", "body": b"{}"})

    async def wait_for_a_worker(*_):
        messages.put_nowait({"type": "http.disconnect"})
        try:
            await asyncio.Future()
        finally:
            left.set()

    registry = SimpleNamespace(runner=SimpleNamespace(run=wait_for_a_worker))
    app = SimpleNamespace(state=SimpleNamespace(registry=registry))

    with pytest.raises(ClientDisconnect):
        await jobs.run(Request({"type": "http", "app": app}, messages.get), print)
    await asyncio.wait_for(left.wait(), 10)
