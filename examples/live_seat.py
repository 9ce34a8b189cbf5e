"""Take a seat at a live table, through HTTP alone, and play it to the end.

    python examples/live_seat.py http://localhost:1928/t/CODE [NAME]

The address is the table's invitation link. Replace `choose` with your own agent.
"""

import json
import random
import re
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

PAUSE = 0.2
STALE = 409


def choose(view, prompt):
    """One of the prompt's moves: here any that carries no warning."""
    moves = prompt["moves"]
    return random.choice([move for move in moves if not move.get("warning")] or moves)["key"]


def call(url, token=None, **body):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    with urlopen(request, timeout=30) as answer:
        return json.load(answer)


def play(link, name="Robot"):
    server, _, code = link.partition("#")[0].rpartition("/t/")
    url = f"{server}/api/tables/{code}"
    seated = call(f"{url}/join", name=name)
    token = seated["token"]
    print(f"Took seat {seated['seat']}.", flush=True)
    while (table := call(url, token))["status"] != "over":
        awaited = [p for p in table["prompts"] if p["moves"] and not p.get("optional")]
        if not awaited:
            time.sleep(PAUSE)
            continue
        prompt = awaited[0]
        try:
            call(f"{url}/moves", token, prompt=prompt["id"], move=choose(table["view"], prompt))
        except HTTPError as refusal:
            # Where seats act at once, another may have got there first. Then look again.
            if refusal.code != STALE and call(url, token)["version"] == table["version"]:
                raise
    result = table["result"]
    print(f"{'Won' if seated['seat'] in result['winners'] else 'Lost'}: {result['ending']}.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or not re.match(r"https?://.+/t/\w+", sys.argv[1]):
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as refusal:
        sys.exit(f"The table refused: {refusal.read().decode(errors='replace')}")
    except URLError as failure:
        sys.exit(f"The table cannot be reached: {failure.reason}")
