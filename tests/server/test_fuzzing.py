"""Whatever is sent: no 5xx, no change from a refusal, and no seat acting for another.

The runs are seeded and short. For a long one with fresh luck, set FUZZ_TIMES to a multiplier.
"""

import json
import os
from contextlib import ExitStack
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from eldertable import games
from tests.server.running import Caller

TIMES = int(os.environ.get("FUZZ_TIMES", "1"))
GAMES = list(games.catalogue()) if TIMES > 1 else ["dont-mess"]
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

# Hypothesis makes what is malformed. It cannot pick among a table's moves, which it did not make.
luck = Random()


@pytest.fixture(autouse=True)
def _seeded():
    luck.seed(0 if TIMES == 1 else None)


def fuzzing(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=TIMES == 1,
        database=None,
        deadline=None,
        # A table moves on, so a failure cannot be tried again for shrinking.
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def party(server, game, *, begun):
    """Four people and no bot, so that nothing changes by itself."""
    host = Caller.host(server, game, 4)
    people = [host, *(host.guest(name) for name in ("Ben", "Cy", "Di"))]
    # An expert may be busy, which is rightly a 503.
    aids = dict.fromkeys(host.get()["aids"], False)
    host.ask("PATCH", "/house-rules", aids).raise_for_status()
    if begun:
        host.post("/start")
    return people


def lifelike(body, table):
    """Random text is refused at the door. With some true values a request gets further."""
    prompts = table["prompts"]
    keys = [move["key"] for prompt in prompts for move in prompt["moves"][:3]]
    true = {
        "code": [table["code"]],
        "game": GAMES,
        "name": ["Ada"],
        "bot": ["random"],
        "prompt": [prompt["id"] for prompt in prompts],
        "move": keys,
        "moves": [keys[:1]],
        "remark": [remark["key"] for remark in table["remarks"]],
        "version": range(table["version"] + 1),
        "options": [{option["name"]: body.get("options")} for option in table["offered"]],
        **dict.fromkeys(("seat", "person", "leaver", "players"), range(5)),
    }
    return {
        name: luck.choice(true[name]) if true.get(name) and luck.random() < 0.8 else value
        for name, value in body.items()
    }


def test_every_route_keeps_to_its_description(server):
    schema = schemathesis.openapi.from_dict(server.get("/openapi.json").json())
    schema.config.generation.update(with_security_parameters=False)
    parties, statuses = {}, set()

    def attempt(case):
        stage = luck.choice(GAMES), luck.random() < 0.6
        people = parties.pop(stage, None) or party(server, stage[0], begun=stage[1])
        host, before = people[0], people[0].get()
        caller = luck.choice([host, host, host, people[1], host.spectator()])
        case.path_parameters = lifelike(case.path_parameters or {}, before)
        if isinstance(case.body, dict):
            case.body = lifelike(case.body, before)
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}

        answer = case.call(base_url=str(server.base_url), headers=headers, proxies={"http": ""})

        case.validate_response(answer, checks=CHECKS)
        statuses.add(answer.status_code)
        if answer.status_code >= 400 or case.method == "GET":
            assert host.get() == before
            parties[stage] = people

    operations = [result.ok() for result in schema.get_all_operations()]
    if TIMES == 1:  # Each of these starts a process.
        operations = [
            each for each in operations if not each.path.startswith(("/api/packs", "/api/editor"))
        ]
    for operation in operations:
        cases = operation.as_strategy()
        if operation.body or operation.query:
            cases |= operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)
        fuzzing(5 if operation.body else 2)(given(cases)(lambda case: attempt(case)))()

    assert len(operations) > 35
    assert statuses >= {200, 401, 403, 409, 422}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


NOISE = (
    st.dictionaries(st.sampled_from(["type", "prompt", "move", "seat", "token"]), JSON, max_size=2)
    | st.binary(max_size=20)
    | JSON.map(json.dumps)
)


def message_from(sender, now, ever, noise):
    """Often a true move, though perhaps another's or stale. Else a look, a damaged one or noise."""
    own = [prompt for prompt in now if prompt["seat"] == sender and prompt["moves"]]
    prompt = luck.choice(luck.choice([own or now, now, ever]))
    move = {"type": "move", "prompt": prompt["id"], "move": luck.choice(prompt["moves"])["key"]}
    true = luck.choice([move, move, move, {"type": "look", "seat": luck.randint(-1, 4)}])
    if luck.random() < 0.6:
        return json.dumps(true)
    return json.dumps(true | noise) if isinstance(noise, dict) else noise


def exchange(socket, message):
    """All that is heard up to the refusal of a second message, which marks the end."""
    socket.connection.send(message)
    socket.say(type="move", prompt="the end", move="")
    heard = []
    while (push := socket.hear()).get("prompt") != "the end":
        heard.append(push)
    return heard


@pytest.mark.parametrize("game", GAMES)
def test_socket_messages(server, game):
    outcomes = set()

    @fuzzing(3)
    @given(st.lists(NOISE, min_size=20, max_size=20))
    def talk(noises):
        people = party(server, game, begun=True)
        asked, made = {}, {}
        with ExitStack() as stack:
            everyone = [*people, people[0].spectator()]
            sockets = [stack.enter_context(person.socket()) for person in everyone]
            for socket in sockets:
                socket.hear()
            tables = [person.get() for person in people]
            for noise in noises:
                now = [prompt for table in tables for prompt in table["prompts"] if prompt["moves"]]
                if not now:
                    break
                asked |= {prompt["id"]: prompt for prompt in now}
                sender = luck.choice([luck.choice(now)["seat"], luck.randrange(5)])
                message = message_from(sender, now, list(asked.values()), noise)

                heard = exchange(sockets[sender], message)

                before, tables = tables, [person.get() for person in people]
                for table in (push["table"] for push in heard if push["type"] == "update"):
                    assert table["seat"] == (sender if sender < 4 else None)
                    assert {prompt["seat"] for prompt in table["prompts"]} <= {sender}
                answers = [push for push in heard if push["type"] != "update"]
                assert len(answers) <= 1
                outcomes.update(answer.get("status", 200) for answer in answers)
                if answers and answers[0]["type"] == "accepted":
                    prompt, version = answers[0]["prompt"], answers[0]["version"]
                    assert asked[prompt]["seat"] == sender
                    if prompt not in made:
                        made[prompt] = version
                        assert version == tables[0]["version"] == before[0]["version"] + 1
                        continue
                    assert version == made[prompt]
                assert tables == before

    talk()

    assert {200, 403, 422} <= outcomes <= {200, 401, 403, 409, 422}
