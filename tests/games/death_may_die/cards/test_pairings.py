"""Each word of the language, in each place where it can be written, works or is refused.

The cases come from the language's own lists, so a new word is covered without a new test.
"""

import re
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from eldertable.games.death_may_die.cards.moments import HELD, PARTNER, ROLL
from eldertable.games.death_may_die.pack.language import LANGUAGE, NAMES
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Held
from eldertable.games.death_may_die.workshop.trials import DeathMayDieTrial
from eldertable.kernel.steps import Step
from eldertable.packs.decks.cards import Placed, Stored
from eldertable.packs.language.context import IT, THEM
from eldertable.packs.language.effects import resolve
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Noun
from tests.games.death_may_die.random_packs import VERBS
from tests.games.death_may_die.stories import position
from tests.games.death_may_die.tour import FACE, HOLDERS, tour, written
from tests.support.words import check_sentence

MOMENTS = [{"when": moment, "do": {"stress": "1"}} for moment in LANGUAGE.windows]
BONUSES = [
    {"bonus": name} | ({"on": on} if on else {})
    for name, kind in LANGUAGE.bonuses.items()
    for on in kind.occasions or [None]
]
PROHIBITIONS = [{"cannot": deed} for deed in LANGUAGE.prohibitions]
ABILITIES = [*MOMENTS, *BONUSES, *PROHIBITIONS]


def verdicts(holder, abilities, works=lambda ability, state, scope: True):
    """Those that are accepted but never count on the tour, and those refused though they do."""
    pack, placed = written(holder, abilities)
    counted, trying = set(), []

    def listen(ability, state, scope):
        if not trying and ability.address not in counted:
            trying.append(ability)
            if type(ability).applies(ability, state, scope) and works(ability, state, scope):
                counted.add(ability.address)
            trying.clear()
        return False  # So that the tour takes its course.

    for ability, _ in placed:
        ability.note(applies=partial(listen, ability))
    tour(pack)
    dead, wronged = [], []
    for source, (ability, refusals) in zip(abilities, placed, strict=True):
        for text in refusals or [ability.text().replace("\n", " ")]:
            check_sentence(re.sub("`.*?`", "word", text))
        if bool(refusals) == (ability.address in counted):
            (wronged if refusals else dead).append(source)
    return dead, wronged


def against_its_owner(ability):
    return "as successes" in ability.get("bonus", "")


@pytest.mark.parametrize("holder", [holder for holder in HOLDERS if holder != "ally's item"])
def test_every_ability_on_every_kind_of_card(holder):
    abilities = [one for one in ABILITIES if (holder, one.get("when")) != ("stage", "end of turn")]

    dead, wronged = verdicts(holder, [*abilities, {"use": {"stress": "1"}}])

    assert dead == []
    assert [ability for ability in wronged if not against_its_owner(ability)] == []


def test_every_ability_for_an_ally():
    dead, wronged = verdicts("ally's item", [one | {"whose": "an ally"} for one in ABILITIES])

    assert dead == []
    assert [one.get("when") or one["bonus"] for one in wronged if not against_its_owner(one)] == [
        "an enemy is summoned",
        "the elder one advances",
        "health",
    ]


@pytest.mark.parametrize("piece", ["an enemy", "a door", "fire", "a space", "an ally", "an item"])
def test_every_ability_against_every_sort_of_thing(piece):
    assert verdicts("condition", [one | {"against": piece} for one in ABILITIES]) == ([], [])


_READINGS = [
    *(word for word, term in NAMES.terms.items() if term.needs in (IT, ROLL, THEM, HELD)),
    *(f"space {word}" for word, one in NAMES.filters.items() if one.needs),
]


@pytest.mark.parametrize("condition", [*_READINGS, {"count": "player", "at_most": "that many"}])
def test_every_ability_with_every_word_that_depends_on_its_place(condition):
    dead, wronged = verdicts("condition", [one | {"if": condition} for one in ABILITIES])

    # On the tour, a piece is not wounded at every moment, and Fire has no health.
    assert dead == [] or "on-it" in condition or "its-" in condition
    assert wronged == []


class _Resolved(Exception):
    pass


class _Halt(Step, frozen=True):
    def run(self, state):
        raise _Resolved


def _changes_something(ability, state, scope):
    state = state.copy()
    state.placed = (Placed("mythos", "top"),)
    state.stored = (Stored("discovery", "house/discovery/casket", None),)
    twin = state.copy()
    twin.then(_Halt())
    resolve(twin, ability.do, scope)
    with suppress(_Resolved):
        twin.run()
        while not twin.result:
            [prompt] = twin.prompts
            moved = twin.investigators[0].space != state.investigators[0].space
            # A conversion that would not help is listed after `stop`.
            first = prompt.moves[-1 if prompt.moves[-1].startswith("convert:") else 0]
            twin.answer(prompt, "stop" if moved and "stop" in prompt.moves else first)
    return DeathMayDieTrial.trace(twin) != DeathMayDieTrial.trace(state)


@pytest.mark.parametrize("moment", LANGUAGE.windows)
def test_every_verb_at_every_moment(moment):
    """Whether a verb may change an event is judged with the names, and has its own test."""
    changes = ("prevent", "increase", "cancel", "redraw", "take_the_attack")
    abilities = [
        {"when": moment, "do": [way]}
        for graph in VERBS.values()
        for way in graph
        if LANGUAGE.windows[moment].changeable or not any(word in str(way) for word in changes)
    ]
    abilities.remove({"when": moment, "do": VERBS["claim"]})
    abilities.remove({"when": moment, "do": VERBS["by_hand"]})  # The players make its changes.

    dead, _ = verdicts("item", abilities, _changes_something)

    # A marker that stands on the skull can go no farther, until an earlier step moves it back.
    at_the_skull = {"you would be killed": "take_wounds", "you would go mad": "lose_sanity"}
    assert [one for one in dead if at_the_skull.get(moment, "?") not in str(one)] == []


_ROLLS = {
    "attack": ({"enemies": "cultist"}, "attack:cultist-1"),
    "test": ({}, "action:decipher"),
    "enemy-attack": ({"enemies": "cultist"}, "end-actions face:cultist-1"),
    "fire": ({"tokens": "fire@ada"}, "end-actions roll"),
    "hostile": ({"tokens": "door"}, "end-actions roll"),
}
_COVERED = {
    "your rolls": {"attack", "test"},
    "attacks": {"attack"},
    "tests": {"test"},
    "enemy attacks": {"enemy-attack"},
    "fire": {"fire"},
    "rolls against you": {"enemy-attack", "fire", "hostile"},
    "any roll": set(_ROLLS),
}
_ADDS = {
    "green dice": (0, 1, 1, 0),
    "black dice": (1, 0, 1, 0),
    "successes": (0, 0, 1, 0),
    "elder signs as successes": (0, 0, 1, 0),
    "tentacles as successes": (0, 0, 1, 0),
    "free rerolls": (0, 0, 0, 1),
    "free rerolls per turn": (0, 0, 0, 1),
}
"""Black dice, green dice, successes and free rerolls."""


def _rolled(pack, kind):
    pieces, moves = _ROLLS[kind]
    state = position(box=pack, dice=f"{FACE} " * 20, cards="charm", **pieces).state
    for move in moves.split():
        state.play(0, move)
    roll = state.view(0)["roll"]
    colours = [die["colour"] for die in roll["dice"]]
    assert roll["kind"] == kind
    [kept, *_] = (e for e in state.play(0, "keep") if isinstance(e, events.RollKept))
    return colours.count("black"), colours.count("green"), kept.successes, roll["free_rerolls"]


@pytest.fixture(scope="module")
def plain_rolls():
    return {kind: _rolled(written("item", [])[0], kind) for kind in _ROLLS}


@pytest.mark.parametrize("holder", ["item", "episode"])
@pytest.mark.parametrize("bonus", [one for one in BONUSES if "on" in one], ids=str)
def test_a_bonus_changes_the_rolls_that_it_names_and_no_other(bonus, holder, plain_rolls):
    pack, [(_, refusals)] = written(holder, [bonus])
    covered = _COVERED[bonus["on"]]
    if holder == "item" and against_its_owner(bonus):
        covered = covered & _COVERED["your rolls"]

    assert bool(refusals) == (not covered)
    for kind in () if refusals else _ROLLS:
        added = tuple(a - b for a, b in zip(_rolled(pack, kind), plain_rolls[kind], strict=True))
        assert added == (_ADDS[bonus["bonus"]] if kind in covered else (0, 0, 0, 0)), kind


@pytest.fixture(scope="module")
def plain_tour():
    return tour(written("item", [])[0])


@pytest.mark.parametrize("ability", [a for a in BONUSES + PROHIBITIONS if "on" not in a], ids=str)
def test_every_other_bonus_and_prohibition_changes_the_game(ability, plain_tour):
    amount = {"amount": "3"} if "bonus" in ability else {}

    assert tour(written("item", [ability | amount])[0]) != plain_tour


def _scattered(pack, seed):
    """A position with pieces and investigators of every kind, here and there."""
    rng = Random(seed)
    spaces = ["hall", "hall", "study", "library"]
    state = position(
        box=pack,
        players=3,
        enemies=" ".join(f"{kind}@{rng.choice(spaces)}" for kind in ("ghoul", "ghoul", "cultist")),
        tokens=" ".join(f"door@{rng.choice(spaces)}" for _ in range(2)) + " relic@bo",
        cards="charm",
    ).state.position
    for board, card in zip(state.investigators[1:], ("house/clerk", "house/dog"), strict=True):
        board.space, board.cards = rng.choice(spaces), (Held(card, rng.randrange(2)),)
        board.wounds, board.stress, board.sanity = (rng.randrange(2) for _ in range(3))
        board.sanity += 3  # Just before the first threshold, or on it.
    for pieces in (state.enemies, state.tokens):
        pieces |= {id: replace(one, wounds=rng.randrange(2)) for id, one in pieces.items()}
    state.investigators[0].partner = 1
    return state


def _phrases(noun):
    yield from (f"{ranking} {noun}" for ranking in NAMES.rankings)
    for word, narrowing in NAMES.filters.items():
        argument = {"number": "1", "noun": "cultist", None: ""}[narrowing.takes]
        if "holding" in word:
            argument = "relic"
        elif word in ("is", "other than"):
            continue
        yield f"{noun} {word} {argument}".strip()


@pytest.mark.parametrize("noun", ["ally", "enemy", "door", "space", "ally's companion"])
def test_every_filter_and_ranking_tells_apart_the_things_that_it_may_follow(noun):
    phrases = [noun, *_phrases(noun)]
    abilities = [{"when": "you attack", "do": {"for_each": one, "do": []}} for one in phrases]
    pack, placed = written("item", abilities)
    everything, *selectors = (ability.do[0].for_each for ability, _ in placed)
    scope = Scope("house/charm", 0, it="ghoul-1")
    states = [_scattered(pack, seed) for seed in range(12)]

    for selector, (_, refusals) in zip(selectors, placed[1:], strict=True):
        kept = {
            thing in selector.candidates(state, scope)
            for state in states
            for thing in everything.candidates(state, scope)
        }
        assert (len(kept) == 2) == (not refusals), selector


def test_every_word_declares_what_it_reads_of_its_place():
    state = _scattered(written("item", [])[0], 1)
    state.enemies["ghoul-1"] = replace(state.enemies["ghoul-1"], wounds=1)
    full = Scope("house/charm", 0, it="ghoul-1", them=1, results=(1, 1, 1))
    alone = state.copy()
    alone.investigators[0].partner = None
    lacking = {
        IT: (state, replace(full, it=None)),
        THEM: (state, replace(full, them=None)),
        ROLL: (state, replace(full, results=())),
        HELD: (state, replace(full, source="house/mythos/silence")),
        PARTNER: (alone, full),
    }
    spaces, you = list(state.pairing.spaces), NAMES.terms["you"]

    def read(word, state, scope):
        if word in NAMES.filters.values():
            return word.keep(state, scope, spaces, 1 if word.takes == "number" else you)
        return (word.find if isinstance(word, Noun) else word.value)(state, scope)

    for word, need in product([*NAMES.terms.values(), *NAMES.filters.values()], lacking):
        depends = read(word, state, full) != read(word, *lacking[need])
        assert depends == (word.needs is need), (word, need)
