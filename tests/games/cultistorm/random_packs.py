"""Seeded packs of random cards, for property tests. `pack check` refuses none of them."""

from functools import cache
from random import Random

from eldertable.games.cultistorm import CultistormPack
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.pack.language import LANGUAGE
from eldertable.packs.problems import BrokenPack
from eldertable.packs.reading.source import Source

AMOUNTS = ("1", "1", "1", "1", "2", "2", "1 per item", "1 per cultist here", "that many")
PEOPLE = ("you", "you", "everyone", "an ally", "each investigator here", "maddest investigator")
PEOPLE += ("a random investigator", "that ally", "each investigator there")
PLACES = ("here", "a location", "there", "most crowded location", "a random unsealed location")
CULTISTS = ("a cultist", "bottom cultist here", "a random cultist", "it")
ENEMIES = ("a cultist", "a great old one", "a star cultist", "an enemy unsealed")
CONDITIONS = ("alone", "not moved", "an item", "at least 2 insanity", "at least 7 cultists")
CONDITIONS += ("a great old one", "at least 3 cards")
PIPS = (*SYMBOLS, "any", "star or eye", "shield or tentacle or planet")
_OF_CARDS = (
    {"look_at": "cultist deck", "cards": 3, "may_bury": 1, "reorder": True},
    {"look_at": "item deck", "cards": 2, "bury": 1},
    {"look_at_terror": 1},
    {"keep_one_of": 2, "from": "your deck"},
    {"shuffle": "item deck"},
    {"bury": "top of your discards"},
    {"store": "top of item deck"},
    {"play_stored": "item"},
    {"deactivate": "a location"},
    {"swap": "here", "with": "a random location"},
)
_PERSONAL = ("suffer", "heal", "draw", "discard", "recall", "search", "discard_items", "salvage")
_PERSONAL += ("gain_trophies", "lose_trophies", "gain_dice", "turn_dice", "lose_dice", "calm")
_LOCAL = ("ward", "activate", "desecrate", "reroll_cultist_die", "blank_cultist_die")


class _RecordingSource(Source):
    """It keeps the trail of each problem."""

    trails = ()

    def report(self, trail, cause):
        self.trails += (trail,)
        super().report(trail, cause)


@cache
def random_pack(seed):
    """A box for two to five players. A card that is refused is written again."""
    writer = CardWriter(Random(seed))
    data = writer.pack()
    while True:
        source = _RecordingSource(data)
        try:
            return CultistormPack.checked(source)
        except BrokenPack:
            for card, kind in dict(writer.owner(data, t) for t in source.trails).items():
                writer.rewrite(card, kind)


class CardWriter:
    def __init__(self, rng):
        self.rng, self.pick = rng, rng.choice
        self._cards = {}

    def pack(self):
        old_ones = [self.old_one(f"Horror {n}", 1 + (n > 4)) for n in range(7)]
        return {
            "format": 1,
            "game": "cultistorm",
            "name": "Random cards",
            "numbers": {"terror_slots": self.pick((4, 5, 6)), "final_act_gems": self.pick((2, 3))},
            "modes": [self.card("Usual", "mode")],
            "locations": [self.card(f"Place {n}", "kept") for n in range(6)],
            "investigators": [self.investigator(f"Sleuth {n}") for n in range(5)],
            "great_old_ones": old_ones,
            "cultists": [self.cultist(n) for n in range(45)],
            "items": [self.card(f"Thing {n}", "item") for n in range(12)],
            "terrors": [self.card(f"Dread {n}", "terror") for n in range(8)],
            "final_acts": [self.card(f"Finale {n}", "final_act") for n in range(2)],
        }

    def card(self, name, kind, **fixed):
        card = {}
        self._cards[id(card)] = card, {"name": name, **fixed}, kind
        self.rewrite(id(card), kind)
        return card

    def rewrite(self, key, kind):
        card, fixed, _ = self._cards[key]
        card.clear()
        card.update(fixed | getattr(self, kind)())

    def owner(self, part, trail):
        """The innermost card on the trail to a fault."""
        found = None
        for key in trail:
            try:
                part = part[key]
            except LookupError:
                break
            found = (id(part), self._cards[id(part)][2]) if id(part) in self._cards else found
        assert found, trail
        return found

    def investigator(self, name):
        return {
            "name": name,
            "fights": self.pick(("melee", "ranged")),
            "knowledge": [self.card(f"Lore {n}", "kept") for n in range(3)],
            "deck": [self.card(f"Deed {n}", "action", copies=2) for n in range(6)],
        }

    def old_one(self, name, wave):
        symbols = self.rng.choices(SYMBOLS, k=3 + wave)
        return self.card(name, "enemy", sect=self.pick(SYMBOLS), symbols=symbols, wave=wave)

    def cultist(self, number):
        fixed = {"sect": SYMBOLS[number % 5], "worships": f"Horror {number % 5}"}
        kind = "enemy" if number < 8 else "blank"
        return self.card(f"Zealot {number}", kind, symbols=self.rng.sample(SYMBOLS, 3), **fixed)

    def blank(self):
        return {}

    def mode(self):
        return self.pick(({}, {"setup": [self.effect()]}, self.kept()))

    def kept(self):
        return {"abilities": [self.ability() for _ in range(self.pick((1, 1, 2)))]}

    def enemy(self):
        return {"abilities": [self.ability()]}

    def action(self):
        card = {"symbol": self.pick(PIPS[5:]), "search": self.pick((0, 0, 1))}
        card["unique"] = self.pick((False, False, True))
        extras = [self.ability() for _ in range(self.pick((0, 1)))]
        combat = {"combat": [{"gives": [self.pick(PIPS)]}, *extras]}
        support = {"support": [self.effect()]}
        return card | self.pick((combat, support, combat | {"optional": [self.effect()]}))

    def item(self):
        duration = self.pick(("permanent", "permanent", "discard", "remove", "event"))
        if duration == "event":
            return {"duration": duration, "effect": [self.effect()]}
        return {"duration": duration, "copies": self.pick((1, 2)), **self.kept()}

    def terror(self):
        return {"gems": self.pick((2, 2, 3)), "effect": [self.effect()]}

    def final_act(self):
        ending = self.pick(
            (
                {"effect": [{"awaken": 2}]},
                {"rounds": self.pick((1, 2, 3))},
                {"lost_when": "at least 9 cultists", "rounds": 4},
            )
        )
        return ending | self.pick(({}, self.kept()))

    def ability(self, depth=0):
        """What resolves effects is limited, so that no two cards set each other off for ever."""
        pick = self.pick
        form = pick(("when", "when", "use", "use", "bonus", "bonus", "gives", "cannot", "demands"))
        match form:
            case "when":
                ability = {"when": pick([*LANGUAGE.windows]), "do": [self.effect(depth)]}
                if LANGUAGE.windows[ability["when"]].changeable:
                    ability["do"] = [pick(("cancel", {"prevent": 1}, {"increase": 1}))]
                ability |= {"once_per": "round", "optional": pick((False, False, True))}
            case "use":
                ability = {"use": [self.effect(depth)], "once_per": pick(LANGUAGE.periods)}
                ability |= pick(({}, {}, {"pay": [{"discard": 1}]}, {"pay": [{"suffer": 1}]}))
            case "bonus":
                ability = {"bonus": pick([*LANGUAGE.bonuses]), "amount": pick(("1", "1", "-1"))}
            case "cannot":
                ability = {"cannot": pick([*LANGUAGE.prohibitions]), "if": pick(CONDITIONS)}
            case _:
                ability = {form: [pick(PIPS if form == "gives" else SYMBOLS)]}
        extras = [{"if": pick(CONDITIONS)}, {"against": pick(ENEMIES)}, {"whose": "an ally here"}]
        return ability | pick([{}, {}, {}, *extras[: 1 if form == "use" else 3]])

    def effect(self, depth=0):
        pick, amount = self.pick, self.pick(AMOUNTS)
        if depth < 2 and self.rng.random() < 0.3:
            return self.nested(depth + 1)
        personal = {pick(_PERSONAL): amount, "who": pick(PEOPLE)}
        local = {pick(_LOCAL): pick(PLACES)}
        rare = (
            {"gain_symbols": [pick(PIPS)]},
            {pick(("suffer_permanent", "heal_permanent", "reshuffle_items")): True},
            {"protect": pick(PEOPLE)},
            {pick(("add_to_pool", "terror")): amount},
            {"move": pick(PEOPLE), "to": pick(PLACES)},
            {"spawn": amount, "at": pick(PLACES)},
            {"shift": pick(CULTISTS), "to": pick(PLACES)},
            {pick(("expose", "banish", "defeat")): pick(CULTISTS)},
            pick(({"awaken": 1}, {"feed": "each great old one"})),
        )
        return pick((personal, personal, local, pick(rare), pick(rare), dict(pick(_OF_CARDS))))

    def nested(self, depth):
        pick, one, other = self.pick, [self.effect(depth)], [self.effect(depth)]
        return pick(
            (
                {"if": pick(CONDITIONS), "then": one, "else": other},
                {"choose": [{"do": one}, {"do": other}]},
                {"pay": [{"discard": 1}], "or_else": one},
                {"may": one},
                {"by_hand": "Swap two Cultists."},
                {"lasting": 1, "abilities": [{"by_hand": "Nobody speaks."}]},
                {"for_each": "a cultist here", "do": one},
                {"as": pick(PEOPLE), "do": one},
                {"repeat": 2, "do": one},
                {"lasting": pick((1, 2)), "then": one},
                {"lasting": pick((1, 2)), "abilities": [self.ability(2)]},
            )
        )
