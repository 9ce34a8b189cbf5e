"""What reaches each service, and what happens when one fails."""

import json
import logging
import re
import time

import pytest
from Cryptodome.Hash import SHA256
from Cryptodome.PublicKey import ECC
from Cryptodome.Signature import DSS

from eldertable.notices import calls, web_push
from eldertable.notices.services import Allowed
from eldertable.storage import notices as stored
from eldertable.tables.commands.players import claim
from tests.notices.stand_ins import TOPIC, WEBHOOK_PATH, Subscriber, decode
from tests.notices.telling import telling_in
from tests.tables.sitting import ADA, make_move, started, until

pytestmark = pytest.mark.anyio

SERVICES = ["ntfy", "discord", "push"]


async def adas_turn(telling, service):
    table, url = await started(telling.registry, guests=["Ben"]), telling.service.url
    address = {"ntfy": f"{url}/{TOPIC}", "discord": WEBHOOK_PATH, "push": f"{url}/push/{TOPIC}"}
    keys = web_push.browser_keys(**Subscriber().keys) if service == "push" else None
    return table, await telling.subscribe(table, "Ada", service, address[service], keys)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("@everyone <@&12>", "@\u200beveryone \\<@\u200b&12\\>"),
        ("[a](https://b) `_*", r"\[a\]\(https\:\/\/b\) \`\_\*"),
    ],
)
async def test_a_name_stays_text_in_discord(telling, name, written):
    table = await started(telling.registry, "cultistorm", guests=[name])
    await telling.subscribe(table, name, "discord", WEBHOOK_PATH)

    [call] = await telling.settled()

    assert call.path == f"/webhooks/{WEBHOOK_PATH}"
    assert call.json["content"].split("\n") == [
        "**Your turn in Cultistorm**",
        f"Table {table.code} is waiting for {written}.",
        f"https://club.example/games/t/{table.code}",
    ]
    assert call.json["flags"] == 4


async def test_a_name_reaches_ntfy_whole_and_in_no_header(telling, service):
    name = r"Zoë\r\nX-Email: <b>"
    table = await started(telling.registry, "cultistorm", guests=[name])
    await telling.subscribe(table, name, "ntfy", f"{service.url}/{TOPIC}")

    [call] = await telling.settled()

    assert name in call.json["message"]
    assert [header for header in call.headers if header.startswith("X-")] == ["X-Click"]


def test_the_stand_in_decrypts_the_example_in_rfc_8291():
    body = decode(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAm"
        "S6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_"
        "Qulcy4a-fN"
    )

    assert Subscriber().decrypt(body).endswith(b"watermelon")


async def test_a_push_is_encrypted_for_the_browser_and_signed_by_the_server(telling, service):
    table, _ = await adas_turn(telling, "push")

    [call] = await telling.settled()

    assert json.loads(Subscriber().decrypt(call.body)) == {
        "title": "Your turn in Cthulhu Dice",
        "body": f"Table {table.code} is waiting for Ada.",
        "page": f"t/{table.code}",
    }
    assert (call.headers["Content-Encoding"], call.headers["TTL"]) == ("aes128gcm", "604800")
    signed, signature, key = re.fullmatch(
        r"vapid t=(.+)\.(.+), k=(.+)", call.headers["Authorization"]
    ).groups()
    assert key == (await telling.notifier.push_key()).public
    verifier = DSS.new(ECC.import_key(decode(key), curve_name="P-256"), "fips-186-3")
    verifier.verify(SHA256.new(signed.encode()), decode(signature))
    claims = json.loads(decode(signed.split(".")[1]))
    assert time.time() < claims.pop("exp") < time.time() + 86400
    assert claims == {"aud": service.url, "sub": "https://club.example"}


async def test_the_push_key_outlasts_a_restart(tmp_path, service):
    keys = set()
    for _ in range(2):
        async with telling_in(tmp_path, service) as telling:
            keys.add(await telling.notifier.push_key())

    assert len(keys) == 1


async def test_an_expired_subscription_is_not_tried_again(telling, service):
    service.status = 410
    _, destination = await adas_turn(telling, "push")

    assert len(await telling.settled()) == 1
    assert "Set it up again" in await telling.problem(destination)


@pytest.mark.parametrize("status", [500, 307])
@pytest.mark.parametrize("kind", SERVICES)
async def test_a_failure_is_retried_within_bounds_and_kept_for_the_player(
    telling, service, caplog, kind, status
):
    caplog.set_level(logging.DEBUG, "eldertable")
    service.status = status
    _, destination = await adas_turn(telling, kind)

    made = await telling.settled()

    assert [call.path for call in made] == [made[0].path] * 3
    assert "refused the notice" in await telling.problem(destination)
    assert "not delivered" in caplog.text
    assert "nobody-guesses" not in caplog.text + await telling.problem(destination)


async def test_a_retry_that_arrives_clears_the_problem(telling, service, monkeypatch):
    monkeypatch.setattr("eldertable.notices.notifier.RETRY_SECONDS", [0.01] * 1000)
    monkeypatch.setattr(stored, "BURST", 1000)
    service.status = 503
    _, destination = await adas_turn(telling, "ntfy")
    await until(lambda: len(service.calls) > 1)
    assert await telling.problem(destination)

    service.status = 200
    await telling.settled()

    assert await telling.problem(destination) is None


async def test_a_hanging_call_holds_up_no_table_no_other_player_and_no_shutdown(tmp_path, service):
    service.hangs_on = TOPIC
    async with telling_in(tmp_path, service) as telling:
        table, _ = await adas_turn(telling, "ntfy")
        await until(lambda: service.calls)

        await make_move(table, ADA)
        await telling.game(told=["Ada"])

        await until(lambda: len(service.calls) == 2)
    assert [call.json["topic"] for call in service.calls] == [TOPIC, "Ada"]


async def test_a_call_that_hangs_is_given_up_and_gets_no_second_thread(
    telling, service, monkeypatch
):
    monkeypatch.setattr(calls, "DEADLINE_SECONDS", 0.01)
    service.hangs_on = TOPIC
    _, destination = await adas_turn(telling, "ntfy")
    while (problem := await telling.problem(destination)) is None:
        await until(lambda: service.calls)

    monkeypatch.setattr(calls, "DEADLINE_SECONDS", 25)
    await telling.game(told=["Ada"])

    assert problem == "ntfy did not answer in time."
    await until(lambda: len(service.calls) == 2)
    assert sorted(await telling.topics(due=1)) == ["Ada", TOPIC]


async def test_notices_past_the_rate_are_put_off_and_not_lost(telling, monkeypatch):
    monkeypatch.setattr(stored, "BURST", 1)
    _, destination = await adas_turn(telling, "ntfy")
    await telling.settled()
    other = await started(telling.registry, guests=["Ben"])
    await other.apply(claim, "Ada", destination.player, switch=False)
    await telling.game(told=["Ada"])
    assert await telling.topics(due=1) == [TOPIC, "Ada"]

    monkeypatch.setattr(stored, "BURST", 2)

    assert await telling.topics() == [TOPIC, "Ada", TOPIC]


async def test_a_server_that_is_no_longer_allowed_is_not_called(telling, service):
    telling.notifier.allowed = Allowed(ntfy="http://127.0.0.1:1")
    _, destination = await adas_turn(telling, "ntfy")

    assert await telling.settled() == []
    assert "no longer sends" in await telling.problem(destination)
