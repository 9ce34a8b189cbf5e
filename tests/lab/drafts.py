"""An episode whose ritual needs two looted tokens in one investigator's hands."""

LOOT = {"name": "Loot", "do": [{"take": "each key here"}, {"take": "each seal here"}]}
BOTH = ["one of your keys", "one of your seals"]


def vault(holds=("key", "seal"), **changes):
    episode = {
        "name": "The Vault",
        "disrupted_when": BOTH,
        "start": "Hall",
        "spaces": [
            {"name": "Hall", "to": "Cellar", "gate": "red", "holds": list(holds)},
            {"name": "Cellar", "gate": ["blue", "yellow"]},
        ],
        "tokens": [{"name": "Key", "count": 1}, {"name": "Seal", "count": 1}],
        "actions": [LOOT],
        "mythos": [{"name": "Hush", "summoning": "yes", "copies": 8}],
    }
    return {"format": 1, "game": "death-may-die", "name": "Locks", "episodes": [episode | changes]}
