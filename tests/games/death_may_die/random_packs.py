"""Seeded packs that `pack check` accepts: the test pack, with every card written at random.

    state = eldertable.load("death-may-die", players=3, pack=random_pack(7)).new(seed=1)

Moments, bonuses and prohibitions come from the language's own lists, and verbs from `VERBS`.
"""

from copy import deepcopy
from functools import cache
from random import Random

from eldertable.games.death_may_die import DeathMayDiePack
from eldertable.games.death_may_die.cards.moments import KEEPING
from eldertable.games.death_may_die.pack.language import LANGUAGE
from eldertable.packs.reading import read_source
from eldertable.packs.reading.source import Source
from tests.games.death_may_die.stories import PACK
from tests.support.stories import from_yaml

VERBS = from_yaml(
    """
    if: [{if: an enemy here, then: {stress: 1}, else: {heal_stress: 1}}]
    choose: [{choose: [{do: {take_wounds: 1}}, {pay: {stress: 1}, do: {raise: seals}}]}]
    pay: [{pay: {stress: 1}, then: {heal_wounds: 1}, or_else: {lose_sanity: 1}}]
    may: [{may: {move: you, toward: red gate}}]
    for_each: [{for_each: each enemy within 1, do: {deal_wounds: 1, to: it}}]
    as: [{as: each ally, do: {stress: 1}}]
    repeat: [{repeat: 2, do: {stress: 1}}]
    by_hand: [{by_hand: Swap two rooms.}]
    prevent: [{prevent: 1}, {prevent: all}]
    increase: [{increase: 1}]
    cancel: [cancel]
    stress: [{stress: 1}, {stress: 2, or_wounds: yes, who: everyone}]
    take_wounds: [{take_wounds: 1}, {take_wounds: 1 per elder sign}]
    lose_sanity:
      - {lose_sanity: 1}
      - {lose_sanity: 1, who: whoever has the fewest items}
      - {lose_sanity: 2, who: everyone}
    heal_stress: [{heal_stress: 2}, {heal_stress: that many}]
    heal_wounds: [{heal_wounds: 1}, {heal_wounds: 1, who: an investigator here}]
    regain_sanity: [{regain_sanity: 2}]
    heal: [{heal: 2}]
    rest: [{rest: yes, among_enemies: yes}]
    level_up: [level_up]
    relapse: [relapse]
    gain_actions: [{gain_actions: 1}]
    roll: [{roll: {raise: seals}, need: 2, or_else: {stress: 1}}, {roll: {prevent: 1 per success}}]
    roll_against: [{roll_against: {black: 1, green: 1}}, {roll_against: {black: 1 per 2 enemies}}]
    convert:
      - {convert: 2, from: [tentacle, elder sign]}
      - {convert: 1, from: [success, elder sign], into: tentacle, forced: yes}
    attack: [{attack: an enemy within 2}, {attack: it}]
    attacked_by: [{attacked_by: nearest enemy}, {attacked_by: it}]
    take_the_attack: [take_the_attack]
    move:
      - {move: nearest enemy elsewhere, toward: you, spaces: 2}
      - {move: you, spaces: 2}
      - {move: you, away_from: a gate}
      - {move: it, away_from: you}
    place: [{place: you, at: a space adjacent}, {place: it, at: yellow gate}]
    patrol: [{patrol: each guard}]
    summon: [{summon: cultist, at: here}, {summon: ghoul, at: a random gate}]
    deal_wounds: [{deal_wounds: 1, to: nearest enemy}, {deal_wounds: half its health, to: it}]
    mend: [{mend: each enemy}]
    destroy: [{destroy: nearest ghoul}, {destroy: it}]
    remove: [{remove: nearest relic}, {remove: it}]
    put: [{put: fire, on: here}, {put: relic, on: you}, {put: fire, on: there}]
    drop: [{drop: one of your relics}]
    turn_up: [{turn_up: nearest crate}]
    lock: [{lock: [Study, Library], with: door}]
    claim: [{claim: Lamp}]
    gain: [{gain: Shaken}]
    discard: [{discard: a card}, {discard: this card}]
    flip: [{flip: a card}, {flip: this card}]
    take: [{take: nearest relic}]
    give: [{give: an item, to: an ally}]
    investigate: [{investigate: 1}]
    draw_mythos: [{draw_mythos: 1}]
    redraw: [redraw]
    look_at: [{look_at: mythos deck, cards: 3, may_bury: 1, reorder: yes}]
    keep_one_of: [{keep_one_of: 2, from: discovery deck}]
    shuffle: [{shuffle: mythos deck}]
    bury: [{bury: top of mythos deck}]
    store: [{store: top of discovery deck}]
    play_stored: [{play_stored: discovery card}]
    advance: [advance]
    raise: [{raise: seals}]
    lower: [{lower: seals}]
    reset: [{reset: seals}]
    add_marks: [{add_marks: 1}]
    remove_marks: [{remove_marks: 1}]
    """
)
"""For each verb, ways to write it with the names of `furnished`."""

_HOUSE_WORDS = ("seals", "ghoul", "relic", "guard", "crate", "door", "Lamp", "Shaken")
_CONDITIONS = ("safe", "alone", "an enemy here", "at least 2 stress", "an elder sign", "your turn")
_CONDITIONS += ("on a threshold", "not just before a threshold", "you have the most stress")
_AGAINST = ("an enemy", "a cultist", "a monster", "a wounded enemy", "elder one", "fire")
_AMOUNTS = ("1", "1", "1", "2", "-1", "all", "1 per wound", "1 per elder sign", "half your stress")


def furnished():
    """The test pack's data, with a piece of every kind that a verb can name."""
    data = deepcopy(_test_pack())
    [house] = data["episodes"]
    house["tokens"] += from_yaml(
        """
        - {name: Guard, count: 1, route: [Kitchen, Parlour]}
        - {name: Crate, count: 2, health: 1, attackable: yes, hides: [Fumes, Fumes]}
        - {name: Fumes, count: 2, reveal: {stress: 1}}
        """
    )
    house["statuses"] = [{"name": "Shaken"}]
    return data


@cache
def _test_pack():
    return read_source(PACK).data


@cache
def random_pack(seed):
    data = furnished()
    _Writer(Random(seed)).fill(data)
    # Whatever the checks refuse is struck out, which may leave something else to refuse.
    while refused := {
        _outermost(trail) for trail, _ in DeathMayDiePack(Source(data)).find_errors()
    }:
        for *path, index in sorted(refused, reverse=True):
            listed = data
            for key in path:
                listed = listed[key]
            listed[index] = {"bonus": "rest"} if path[-1] in _ABILITIES else {"heal_stress": "1"}
    return DeathMayDiePack.checked(Source(data))


_ABILITIES = ("abilities", "carried")


def _outermost(trail):
    """The trail of the ability, or of the card's own step, that a refusal lies in."""
    lists = (*_ABILITIES, "effect", "reveal", "advance", "end_of_turn")
    return trail[: next(n for n, key in enumerate(trail) if key in lists) + 2]


class _Writer:
    def __init__(self, rng):
        self.rng = rng

    def fill(self, data):
        [house], [sleeper] = data["episodes"], data["elder_ones"]
        for skill in (*data["skills"], *(one["signature"] for one in data["investigators"])):
            skill["levels"] = [{"abilities": self.abilities(1)} for _ in range(4)]
        for insanity in data["insanities"]:
            insanity["effect"] = self.effects(but=("relapse",))
        for stage in sleeper["stages"]:
            stage["abilities"] = [a for a in self.abilities(1) if a.get("when") != "end of turn"]
            fields = ["advance", "end_of_turn", *["reveal"] * ("health" in stage)]
            stage[self.rng.choice(fields)] = self.effects()
        # A piece that is brought back is a new one, so its own abilities could go on for ever.
        sleeper["cultist"]["abilities"] = self.abilities(1, but=("summon", "put"))
        house["monsters"][0]["abilities"] = self.abilities(2, True, ("summon", "put", "lock"))
        house["tokens"][0] |= {"carried": self.abilities(1, True), "tradable": "yes"}
        house["mythos"] = [
            {"name": f"Omen {number}", "effect": self.effects(True), "summon": self.summoning()}
            for number in range(1, 9)
        ]
        house["discoveries"] += [self.discovery(number) for number in range(1, 7)]
        pieces = "ghoul cultist cultist cultist relic relic fire fire door guard crate crate"
        for piece in pieces.split():
            self.rng.choice(house["spaces"][:8]).setdefault("holds", []).append(piece)

    def summoning(self):
        pick = self.rng.choice
        return {"enemy": pick(["cultist", "ghoul"]), "gate": pick(["red", "yellow", "blue"])}

    def discovery(self, number):
        left, right = (self.side(f"{hand} {number}") for hand in ("Left", "Right"))
        choice = [{"do": {"claim": side["name"]}} for side in (left, right)]
        return {
            "name": f"Find {number}",
            "effect": {"choose": choice},
            "left": left,
            "right": right,
        }

    def side(self, name):
        type = self.rng.choice(["item", "item", "companion", "condition"])
        health = {"health": str(self.rng.randint(1, 3))} if type == "companion" else {}
        return {"name": name, "type": type, **health, "abilities": self.abilities(2, True)}

    def abilities(self, count, in_house=False, but=()):
        return [self.ability(in_house, but) for _ in range(count)]

    def ability(self, in_house, but):
        pick, sometimes = self.rng.choice, lambda: self.rng.random() < 0.2
        form = pick(["bonus"] * 5 + ["when"] * 6 + ["use", "cannot"])
        ability = {"if": pick(_CONDITIONS)} if sometimes() else {}
        if form == "use":
            return ability | {"use": self.effects(in_house, but), "once_per": "turn"}
        ability |= {"against": pick(_AGAINST)} if sometimes() else {}
        ability |= {"whose": "an investigator within 1"} if sometimes() and sometimes() else {}
        if form == "cannot":
            return {"if": pick(_CONDITIONS), **ability, "cannot": pick([*LANGUAGE.prohibitions])}
        if form == "bonus":
            name, kind = pick([*LANGUAGE.bonuses.items()])
            on = {"on": pick(kind.occasions)} if kind.occasions else {}
            return ability | {"bonus": name, "amount": pick(_AMOUNTS), **on}
        name, window = pick([*LANGUAGE.windows.items(), *_CHANGEABLE])
        ability |= {"when": name, "optional": "yes" if sometimes() else "no"}
        if name in KEEPING and not sometimes():
            return ability | {"do": [deepcopy(pick(VERBS["convert"]))]}
        if window.changeable and not sometimes():
            change = pick([{"prevent": "1"}, {"increase": "1"}]) if window.unit else "cancel"
            return ability | {"do": [change]} | ({} if window.unit else {"once_per": "game"})
        return ability | {"do": self.effects(in_house, but, window.changeable), "once_per": "turn"}

    def effects(self, in_house=False, but=(), changeable=False):
        changes = ("prevent", "increase", "cancel", "redraw", "take_the_attack")
        graph = [
            way
            for verb, graph in VERBS.items()
            for way in graph
            if not any(word in str(way) for word in (*but, *(() if in_house else _HOUSE_WORDS)))
            and (changeable or not any(word in str(way) for word in changes))
            and verb not in ("claim", "convert")
        ]
        return deepcopy(self.rng.sample(graph, self.rng.randint(1, 2)))


_CHANGEABLE = [(name, window) for name, window in LANGUAGE.windows.items() if window.changeable]
