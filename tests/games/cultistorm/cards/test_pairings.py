"""Each word, in each place where it may be written: it works there exactly if it is accepted.

The words come from the language's own lists. What works is found by play, in `tour.py`, and what
each word then does has its story in the other files here.
"""

from functools import cache
from itertools import product

import msgspec
import pytest

from eldertable.games.cultistorm import CultistormPack
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.cards.moments import TABLE_WIDE_TOPICS
from eldertable.games.cultistorm.pack.language import LANGUAGE
from eldertable.games.cultistorm.pack.vocabulary import COMMON
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import OldOne
from eldertable.games.cultistorm.workshop.trials import CultistormTrial
from eldertable.packs.decks.cards import Placed, Stored
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.effects import resolve, within
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun
from eldertable.packs.reading.source import Source
from tests.games.cultistorm.cards.tour import SPY, blank_pack, named, part_at, tour
from tests.games.cultistorm.stories import position
from tests.support.verbs import verb_problems

DRAW = {"draw": 1}
TOPICS = {
    **{moment: {"when": moment, "do": DRAW} for moment in LANGUAGE.windows},
    **{bonus: {"bonus": bonus} for bonus in LANGUAGE.bonuses},
    **{f"cannot {deed}": {"cannot": deed} for deed in LANGUAGE.prohibitions},
    "gives": {"gives": "eye"},
    "demands": {"demands": "eye"},
    "use": {"use": DRAW},
}
VERBS = {
    # What is done by hand is the players' doing, and has its own tests.
    **{verb: {verb: 1} for verb in LANGUAGE.effects if verb != "by_hand"},
    "if": {"if": "player", "then": DRAW},
    "choose": {"choose": [{"do": DRAW}, {}]},
    "pay": {"pay": DRAW},
    "may": {"may": DRAW},
    "for_each": {"for_each": "a location", "do": {"ward": "it", "rounds": 9}},
    "as": {"as": "an ally", "do": DRAW},
    "repeat": {"repeat": 2, "do": DRAW},
    "protect": {"protect": "you"},
    "gain_symbols": {"gain_symbols": "eye"},
    "move": {"move": "you", "to": "next location"},
    "spawn": {"spawn": 1, "at": "Estate"},
    "shift": {"shift": "an eye cultist", "to": "Estate"},
    "expose": {"expose": "top cultist at Estate"},
    "feed": {"feed": "Dagon"},
    "ward": {"ward": "Crypt"},
    "lasting": {"lasting": 2, "then": DRAW},
    **{verb: {verb: "a cultist"} for verb in ("banish", "defeat")},
    **{verb: {verb: "each location"} for verb in ("activate", "desecrate")},
    **{verb: {verb: "Docks"} for verb in ("reroll_cultist_die", "blank_cultist_die")},
    "deactivate": {"deactivate": "each location"},
    "swap": {"swap": "Abbey", "with": "Docks"},
    "look_at": {"look_at": "item deck"},
    "keep_one_of": {"keep_one_of": 2, "from": "your deck"},
    "shuffle": {"shuffle": "cultist deck"},
    "bury": {"bury": "top of item deck"},
    "store": {"store": "top of item deck"},
    "play_stored": {"play_stored": "item"},
    # What `it` may be given to.
    "banish it": {"banish": "it"},
    "feed it": {"feed": "it"},
    "heal it": {"heal": 1, "who": "it"},
    "ward it": {"ward": "it", "rounds": 9},
}
CHANGES = ("prevent", "increase", "cancel")
WORDS = {word.replace("-", " "): term for word, term in COMMON.terms.items()}


def on_cards(kind, *names):
    def write(data, abilities):
        for card in data[kind]:
            if card["name"] in names:
                card["abilities"] = abilities

    return write


def on_knowledge(data, abilities):
    for investigator in data["investigators"][:2]:
        investigator["knowledge"][0]["abilities"] = abilities


def on_support(data, abilities):
    """A card may have only one `gives`, so any others go on cards of their own."""
    deck, extra = data["investigators"][2]["deck"], [a for a in abilities if "gives" in a][1:]
    named(deck, "Star")["combat"] = [a for a in abilities if all(a is not e for e in extra)]
    deck += [{"name": "More", "symbol": "eye", "combat": [gives]} for gives in extra]


def lasting(rounds, opening, **who):
    def write(data, abilities):
        FIELDS.get(opening, at_moment(opening))(
            data, [{"lasting": rounds, "abilities": abilities, **who}]
        )

    return write


def at_moment(moment):
    def write(data, effects):
        ability = {"use": effects} if moment == "use" else {"when": moment, "do": effects}
        card = named(data["items"], "Lamp" if moment == "use" else "Map")
        card["abilities"] = [ability | {"once_per": "game"}]

    return write


def field(find, key):
    return lambda data, parts: find(data).update({key: parts})


def bos_balm(data):
    return named(data["investigators"][1]["deck"], "Balm")


def adas_wild(data):
    return named(data["investigators"][0]["deck"], "Wild")


FIELDS = {
    "support": field(bos_balm, "support"),
    "optional": field(adas_wild, "optional"),
    "terror": field(lambda data: data["terrors"][0], "effect"),
    "event": field(lambda data: named(data["items"], "Fright"), "effect"),
    "setup": field(lambda data: data["modes"][0], "setup"),
    "then": lambda data, effects: at_moment("use")(data, [{"lasting": 1, "then": effects}]),
}
HOLDERS = {
    "item": field(lambda data: named(data["items"], "Map"), "abilities"),
    "knowledge": on_knowledge,
    "location": on_cards("locations", "Abbey", "Crypt"),
    "mode": field(lambda data: data["modes"][0], "abilities"),
    "final act": field(lambda data: data["final_acts"][0], "abilities"),
    "support card": on_support,
    "cultist": on_cards("cultists", "Astrologer", "Diver"),
    "great old one": on_cards("great_old_ones", "Dagon", "Nyarlathotep", "Azathoth", "Yog-Sothoth"),
    "lasting": lasting(2, "setup"),
    "lasting for each": lasting(2, "setup", who="everyone"),
}
FLEETING = {
    f"lasting 1 from {opening}": lasting(1, opening)
    for opening in (*FIELDS, "start of round", "use", "start of combat", "end of round")
}


def refused(write, parts):
    """For each part, whether `pack check` objects to anything in it."""
    data = blank_pack()
    write(data, parts)
    inside = set()
    for trail, reason in CultistormPack(Source(data)).find_errors():
        assert reason.endswith(".")
        inside |= {id(part_at(data, ".".join(map(str, trail[:n])))) for n in range(1, len(trail))}
        inside.add(id(part_at(data, ".".join(map(str, trail)))))
    return [id(part) in inside for part in parts]


def sightings(write, parts):
    data, spies = blank_pack(), [part | {"if": SPY} for part in parts]
    write(data, spies)
    seen = tour(data)
    return [seen[id(spy)] for spy in spies]


def disagreements(names, are_refused, do_work):
    return "; ".join(
        f"{name} {'is refused, but works' if works else 'is accepted, but does nothing'}"
        for name, is_refused, works in zip(names, are_refused, do_work, strict=True)
        if is_refused == bool(works)
    )


@cache
def heard(holder):
    """The sightings of each topic on that kind of card."""
    return dict(zip(TOPICS, sightings((HOLDERS | FLEETING)[holder], TOPICS.values()), strict=True))


def test_every_form_of_ability_is_a_topic():
    forms = LANGUAGE.abilities.keys() - {"by_hand"}

    assert {key for ability in TOPICS.values() for key in ability} >= forms


@pytest.mark.parametrize("holder", HOLDERS | FLEETING)
def test_every_moment_bonus_and_prohibition_on_every_card(holder):
    verdicts = refused((HOLDERS | FLEETING)[holder], [dict(one) for one in TOPICS.values()])

    assert disagreements(TOPICS, verdicts, heard(holder).values()) == ""


# Nouns, numbers and statements.


def dressed(sighting):
    """The position, with something on the board and in "your" hands for each word to find."""
    state = sighting.position.copy()
    state._stack.clear()
    state.prompts, state.afterwards, state.terror_moving, state.terror_due = (), None, False, 0
    board = state.investigators[sighting.scope.you]
    board.insanity, board.permanent, board.dice, board.trophies = 1, True, ("eye",), ("eye",)
    board.hand = board.discards = (f"{board.id}/eye",)
    board.items, board.knowledge = board.items or ("item/ring",), board.knowledge or ("eye",)
    for ally in state.investigators:
        ally.insanity = 1
    state.item_discards, state.final_crystals = ("item/ring",), 1
    state.location("docks").die = "eye"
    for location in state.locations:
        location.trophies = 1
    state.round = max(state.round, 1)
    return state


dressed_once = cache(dressed)
"""For words, which only read the position."""


def linked(phrase):
    phrase.link(COMMON)
    return phrase


def means_something(word, sighting):
    state, scope, term = dressed_once(sighting), sighting.scope, WORDS.get(word)
    if word == "that many":
        return linked(Amount(word)).value(state, scope) > 0
    if word == "fought" and state.fighting_at:
        return True  # It may be their second fight.
    if word == "alone":
        return term.value(state, scope) in (False, True)
    if not isinstance(term, Noun):
        return term.value(state, scope)
    found = term.find(state, scope)
    if word in ("giver", "receiver"):
        lent = {
            "giver": [state.id_of(s.giver) for b in state.investigators for s in b.support],
            "receiver": [b.id for b in state.investigators for s in b.support],
        }[word]
        cards = [given.card for board in state.investigators for given in board.support]
        party = [who for who, card in zip(lent, cards, strict=True) if card == scope.source]
        return found and found == party and scope.them != scope.you and not scope.it
    if term.sort == "investigator":
        return found and all(state.seat_of(thing) is not None for thing in found)
    return found


def condition(word):
    return {"count": "player", "at_least": word} if word == "that many" else word


def in_topics(holder):
    return [topic for topic, seen in heard(holder).items() if seen]


@pytest.mark.parametrize("holder", HOLDERS)
def test_every_word_in_every_ability(holder):
    pairs = list(product(in_topics(holder), [*WORDS, "that many"]))
    verdicts = refused(HOLDERS[holder], [TOPICS[t] | {"if": condition(w)} for t, w in pairs])

    def works(topic, word):
        if word == "them" and topic in TABLE_WIDE_TOPICS:
            return False  # It happened to nobody, and the lead player only stands in.
        if (topic, word) == ("a terror card would resolve", "that many"):
            return False  # A card has no size.
        return any(means_something(word, sighting) for sighting in heard(holder)[topic])

    assert disagreements(pairs, verdicts, (works(*pair) for pair in pairs)) == ""


@cache
def reached(place):
    return sightings(FIELDS[place], [{"then": DRAW}])[0]


@pytest.mark.parametrize("place", FIELDS)
def test_every_word_in_every_effect_of_a_card(place):
    words = [*WORDS, "that many"]
    verdicts = refused(FIELDS[place], [{"if": condition(word), "then": DRAW} for word in words])
    working = (any(means_something(word, seen) for seen in reached(place)) for word in words)

    assert disagreements(words, verdicts, working) == ""


@pytest.mark.parametrize("holder", HOLDERS)
def test_against_in_every_ability(holder):
    topics = [topic for topic in TOPICS if topic != "use"]
    for noun in ("a cultist", "a great old one", "an enemy", "an investigator", "a location"):
        aimed = [TOPICS[topic] | {"against": noun} for topic in topics]
        working = sightings(HOLDERS[holder], aimed)

        assert disagreements(topics, refused(HOLDERS[holder], aimed), working) == "", noun


@pytest.mark.parametrize("holder", HOLDERS)
def test_an_accepted_whose_makes_the_ability_work_for_somebody_else(holder):
    topics = [topic for topic in TOPICS if topic != "use"]
    shared = [TOPICS[topic] | {"whose": "an ally"} for topic in topics]
    for topic, is_refused, seen in zip(
        topics, refused(HOLDERS[holder], shared), sightings(HOLDERS[holder], shared), strict=True
    ):
        # Only Ada does these in the tour.
        adas = ("you move", "you search", "you gain knowledge", "you seal a location", "ranged")
        if not is_refused and topic not in (*adas, "cannot seal", "free moves", "free rerolls"):
            assert topic not in TABLE_WIDE_TOPICS
            assert any(one.scope.them != one.scope.you for one in seen), topic


# Verbs.


@cache
def pack_of_all_verbs():
    data = blank_pack()
    moment = {"when": "you would suffer insanity", "do": [*VERBS.values()]}
    named(data["items"], "Ring")["abilities"] = moment
    return CultistormPack(Source(data))


@cache
def verbs_pack():
    """Every verb, so that any of them can be resolved in a position from the tour."""
    effects = pack_of_all_verbs().items["item/ring"].abilities[0].do
    return dict(zip(VERBS, effects, strict=True))


def test_every_verb_declares_changes_that_the_bot_can_value():
    assert verb_problems([pack_of_all_verbs()], Judge.prices) == []

    game = position(abbey="guard", estate="diver watcher", docks="pilgrim dagon", insanity=1)
    game.state.position.pack = pack_of_all_verbs()
    judge, scope = Judge(game.state.position, 0), Scope("item/ring", 0)
    worth = {verb: judge.effect(effect, scope) for verb, effect in verbs_pack().items()}

    assert all(worth[verb] > 0 for verb in ("heal", "draw", "prevent", "cancel", "defeat"))
    assert all(worth[verb] < 0 for verb in ("suffer", "increase", "spawn", "awaken", "feed"))


def changes_something(verb, sighting):
    state, scope = dressed(sighting), sighting.scope
    if (
        verb == "feed it"
        and scope.it in state.pack.old_ones
        and (at := state.enemy_location(scope.it))
    ):
        at.column += ("stray",)
    state.placed, state.stored = (Placed("cultist", "top"),), (Stored("item", "item/map", None),)
    state.location("estate").active = True
    if verb == "look_at_terror":  # The tour's circle has one card, which may be face up.
        state.circle += state.circle[:1]
    before = msgspec.json.encode(CultistormTrial.trace(state))
    effect = verbs_pack()[verb]
    for inner in within(effect):
        state.pack.effects[inner.address] = inner
    resolve(state, [effect], scope)
    state.run()
    while state.prompts:
        prompt = state.prompts[0]
        state.answer(prompt, prompt.moves[0])
    return msgspec.json.encode(CultistormTrial.trace(state)) != before


PERISHABLE = {
    "gain_symbols": (("investigator", "combat"), events.RoundBegan),
    **dict.fromkeys(("gain_dice", "turn_dice"), (("investigator", "combat"), events.PoolRolled)),
    "add_to_pool": (("investigator",), events.PoolRolled),
    **dict.fromkeys(
        ("reroll_cultist_die", "blank_cultist_die"),
        (("investigator", "combat"), events.CultistDiceRolled),
    ),
}
"""The phases in which what a verb gives can be used, and the event that takes it away."""


def is_of_use(verb, sighting):
    state = sighting.position
    phases, wiped_by = PERISHABLE.get(verb, (None, None))
    if phases is None or state.phase in phases:
        return True
    for event in sighting.later:
        if isinstance(event, wiped_by) and getattr(event, "round", None) != 1:
            return False
        if isinstance(event, events.PhaseBegan) and event.phase in phases:
            return True
    return False


def verb_works(verb, seen):
    return any(is_of_use(verb, one) and changes_something(verb, one) for one in seen)


@pytest.mark.parametrize("holder", HOLDERS)
def test_every_verb_at_every_moment(holder):
    def writable(topic, verb):
        """Elsewhere, what changes an event is refused as the pack is read."""
        return verb not in CHANGES or (topic != "use" and LANGUAGE.windows[topic].changeable)

    moments = [topic for topic in in_topics(holder) if topic in (*LANGUAGE.windows, "use")]
    pairs = [pair for pair in product(moments, VERBS) if writable(*pair)]
    abilities = [TOPICS[t] | {"use" if t == "use" else "do": VERBS[verb]} for t, verb in pairs]

    def works(topic, verb):
        if topic == "a terror card would resolve" and verb in ("prevent", "increase"):
            return False  # A card has no size: it resolves once or not at all.
        return verb_works(verb, heard(holder)[topic])

    working = (works(*pair) for pair in pairs)
    assert disagreements(pairs, refused(HOLDERS[holder], abilities), working) == ""


@pytest.mark.parametrize("place", FIELDS)
def test_every_verb_in_every_effect_of_a_card(place):
    verbs = [verb for verb in VERBS if verb not in CHANGES]
    verdicts = refused(FIELDS[place], [dict(VERBS[verb]) for verb in verbs])

    assert disagreements(verbs, verdicts, (verb_works(v, reached(place)) for v in verbs)) == ""


# Filters and rankings.


def towns():
    """Between them, each thing is at each kind of Location, with and without company."""
    for sealed, there in product((False, True), ("abbey", "crypt")):
        fields = {"active": True, "ward": 1, "trophies": 0 if sealed else 1, "sealed": sealed}
        state = position(
            items="rope",
            trophies="eye",
            abbey={"enemies": "guard", **fields},
            crypt="diver dagon",
            bo={"location": "crypt"},
        ).state.position
        state.location("abbey").old_ones = () if sealed else (OldOne("yig"),)
        yield state, Scope("item/rope", 0, it="guard", there=there)


def test_every_filter_and_ranking_on_every_sort_of_thing():
    nouns = {
        term.sort: word for word, term in WORDS.items() if isinstance(term, Noun) and term.plural
    }
    nouns |= {"investigator": "investigator", "cultist": "cultist"}
    assert nouns.keys() == {t.sort for t in WORDS.values() if isinstance(t, Noun)} - {ANY}
    arguments = {None: [""], "noun": [*nouns.values()]}
    phrases = [f"{ranking} {noun}" for ranking in COMMON.rankings for noun in nouns.values()]
    for (word, narrowing), noun in product(COMMON.filters.items(), nouns.values()):
        # Whether one thing is with another, or is not, is a matter of play and not of sorts.
        others = arguments[narrowing.takes] if word == "is" or not narrowing.takes else ["here"]
        phrases += [f"each {noun} {word} {other}".strip() for other in others]
    loops = [{"for_each": phrase, "do": DRAW} for phrase in phrases]
    verdicts, staged = refused(at_moment("a cultist appears"), loops), list(towns())
    working = (any(linked(Selector(p)).candidates(*town) for town in staged) for p in phrases)

    assert disagreements(phrases, verdicts, working) == ""
