"""A few turns in which every moment comes and every kind of roll is made, about every piece.

Every die shows a success, an elder sign and a tentacle. Ada survives all that happens to her.
"""

from eldertable.games.death_may_die import DeathMayDiePack
from eldertable.games.death_may_die.rules.actions import actions_left
from eldertable.packs.reading.source import Source
from tests.games.death_may_die.random_packs import furnished
from tests.games.death_may_die.stories import position
from tests.support.stories import from_yaml, overlay

FACE = "success+elder-sign+tentacle"

_STAGE = """
numbers:
  fatal_wounds: 99
  madness_at: 99
  black_die: [success + elder sign + tentacle]
  green_die: [success + elder sign + tentacle]
insanities: [{name: Dread, effect: {add_marks: 1}}]
modes:
  - name: Normal
    abilities:
      - {bonus: actions, amount: 9}
      - {bonus: sneak}
      - {when: you would be killed, do: cancel}
      - {when: you would go mad, do: cancel}
episodes:
  - name: House
    monsters:
      - name: Ghoul
        figures: 6
        health: 4
        abilities: [{when: you are attacked, do: {roll_against: {black: 2}}}]
    tokens:
      - name: Door
        count: 3
        health: 4
        abilities: [{when: end of turn, do: {roll_against: {black: 2}}}]
    setup: [{deal_wounds: 1, to: cultist at Porch}]
    statuses: [{name: Dazed}]
    counters: [{name: Seals, start: 1}]
    actions:
      - name: Survey
        do:
          - {for_each: here, do: {roll: []}}
          - {for_each: ally, do: {roll: []}}
          - {for_each: Charm, do: {roll: []}}
          - {for_each: ghoul, do: {roll: []}}
          - {for_each: door, do: {roll: []}}
          - {for_each: fire, do: [{roll: []}, {destroy: it}]}
    mythos:
      - name: Event
        summon: {enemy: ghoul, gate: blue}
        effect:
          - {place: ghoul at Tower, at: Gallery}
          - {if: safe, then: [{place: you, at: Kitchen}, {place: you, at: Hall}]}
"""

HOLDERS = {
    "skill": ("investigators", "Ada", "signature", "levels", 0, "abilities"),
    "item": ("episodes", "House", "discoveries", "Casket", "left", "abilities"),
    "companion": ("episodes", "House", "discoveries", "Kennel", "left", "abilities"),
    "condition": ("episodes", "House", "statuses", "Dazed", "abilities"),
    "insanity": ("insanities", "Dread", "abilities"),
    "carried token": ("episodes", "House", "tokens", "Relic", "carried"),
    "episode": ("episodes", "House", "abilities"),
    "mode": ("modes", "Normal", "abilities"),
    "stage": ("elder_ones", "Sleeper", "stages", "Asleep", "abilities"),
    "enemy": ("episodes", "House", "monsters", "Ghoul", "abilities"),
    "token": ("episodes", "House", "tokens", "Door", "abilities"),
    "ally's item": ("episodes", "House", "discoveries", "Desk", "left", "abilities"),
}
"""Every place where an ability can be written."""


def written(holder, abilities):
    """A pack with more abilities, as if it were stored, and each of them with its refusals."""
    data = overlay(furnished(), from_yaml(_STAGE))
    *path, field = HOLDERS[holder]
    trail, owner = [], data
    for key in path:
        if isinstance(owner, list) and isinstance(key, str):
            key = [card["name"] for card in owner].index(key)
        trail.append(key)
        # Levels may be one another's aliases.
        owner[key] = owner[key].copy()
        owner = owner[key]
    own = owner.get(field, [])
    own = own if isinstance(own, list) else [own]
    owner[field] = [*own, *abilities]
    pack = DeathMayDiePack(Source(data))
    refusals = {}
    for at, cause in pack.find_errors():
        assert at[: len(trail)] == tuple(trail), cause
        index = at[len(trail) + 1 : len(trail) + 2]
        refusals.setdefault(index, []).append(cause)
    address = ".".join(map(str, [*trail, field]))
    places = range(len(own), len(own) + len(abilities))
    return pack, [(pack.abilities[f"{address}.{n}"], refusals.get((n,), [])) for n in places]


_BUSY = {
    "enemies": "cultist@porch ghoul ghoul cultist",
    "tokens": "door door crate fire fire guard relic relic@ada",
    "discards": "omen omen omen",
}
_BRAWL = """
attack:ghoul-1 attack:ghoul-1 attack:door-1 attack:door-1
run:study leave:ghoul-2 run:library run:gallery run:library run:study run:hall action:survey
trade end-trade
"""
_SCENES = (
    ({**_BUSY, "sanity": 3, "stress": 4, "wounds": 1}, _BRAWL),
    ({**_BUSY, "sanity": 98, "wounds": 98, "stress": 2}, _BRAWL),
    (
        {**_BUSY, "enemies": "cultist@porch ghoul@tower", "sanity": 3, "stress": 2, "wounds": 4},
        "rest:0-stress:3-wounds",
    ),
)
_OTHERWISE = ("keep", "roll", "stop", "go", "take-wounds", "skip", "continue", "end-actions")


def tour(pack):
    """Plays it, and returns the moves and actions on offer each time, and every event."""
    seen = []
    for pieces, wishes in _SCENES:
        game = position(
            box=pack,
            dice=f"{FACE} " * 300,
            draws="event desk kennel",
            cards="charm dog dazed",
            marks={"house/charm@": 1},
            bo={"cards": "lamp"},
            **pieces,
        )
        state, wishes = game.state, wishes.split()
        while game.turn == 1 and not game.result:
            moves = game.moves
            while "end-actions" in moves and wishes and wishes[0] not in moves:
                wishes.pop(0)  # An ability has changed the course of the turn.
            if wishes and wishes[0] in moves:
                move = wishes.pop(0)
            else:
                move = next((move for move in _OTHERWISE if move in moves), moves[0])
            seen += [moves, actions_left(state.position), *state.play(state.waiting[0], move)]
    return seen
