"""Rules text as it is printed, and the refusal of cards that could not work."""

import pytest

from eldertable.games.cultistorm.pack.card_text import rules_text
from eldertable.games.cultistorm.pack.language import LANGUAGE
from eldertable.packs.language.control import CONTROL_FORMS
from eldertable.packs.problems import BrokenPack
from tests.games.cultistorm.stories import pack_with

EFFECTS = {
    "suffer: 1, who: each ally": "Each ally suffers 1 Insanity.",
    "heal: 1 + 1 per item": "Heal 1 Insanity, plus 1 for each Item you have.",
    "suffer_permanent: yes": "Suffer a permanent Insanity.",
    "heal_permanent: yes, who: an ally": "An ally heals a permanent Insanity.",
    "protect: you": "Take the Protection marker until the end of this round (it stops 1 Insanity).",
    "draw: 2": "Draw 2 cards.",
    "discard: all": "Discard all cards.",
    "recall: 1, who: an ally": "An ally takes back 1 discarded card.",
    "search: 2, who: an ally here": "An ally at your Location searches, drawing 2 Items.",
    "discard_items: 1": "Discard 1 Item.",
    "salvage: 1 per ally": "Take 1 Item from the discard pile for each ally.",
    "reshuffle_items: yes": "Shuffle the discarded Items back into their deck.",
    "gain_trophies: 2": "Gain 2 Trophies of any symbol.",
    "gain_trophies: 1, of: star or eye": "Gain 1 Trophy (Star or Eye).",
    "lose_trophies: 1": "Give up 1 Trophy.",
    "gain_symbols: [any, any]": "Add 2 wild symbols to one fight this round.",
    "gain_symbols: star or eye or planet": "Add Star, Eye or Planet to one fight this round.",
    "gain_symbols: [star or eye, shield]": (
        "Add Shield and either Star or Eye to one fight this round."
    ),
    "gain_dice: 2": "Gain 2 extra dice.",
    "add_to_pool: 1": "Roll 1 more die into the pool.",
    "turn_dice: 1, who: an ally": "An ally turns 1 of their dice to any symbol.",
    "lose_dice: 1": "Give up 1 die.",
    "reroll_cultist_die: here": "Reroll the Cultist die at your Location.",
    "blank_cultist_die: an ally": "Blank the Cultist die at an ally's Location.",
    "move: you, to: a location elsewhere": "Move to a Location other than yours.",
    "spawn: 1, at: each sealed location": "Place 1 new Cultist at each sealed Location.",
    "shift: a cultist elsewhere, to: you": "Move a Cultist at another Location to your Location.",
    "expose: a cultist": "Move a Cultist to the bottom of its column.",
    "banish: a cultist warded": "Discard a Cultist at a warded Location (it gives no Trophy).",
    "defeat: an eye cultist": "Defeat an Eye Cultist without a fight.",
    "awaken: 2": "Summon a random Great Old One of the second wave.",
    "feed: Yig": "Yig devours the top Cultist of its column.",
    "ward: Crypt, rounds: 2": "Ward the Crypt for the next 2 Cultist Phases.",
    "activate: a location": "Activate a Location.",
    "deactivate: a location": "Remove the Shrine from a Location.",
    "swap: here, with: a location": (
        "Swap your Location with another Location (only the cards and their Shrines move)."
    ),
    "look_at_terror: 1": "Look at 1 face-down Terror card of your choice.",
    "look_at: item deck, cards: 2": "Look at the top 2 cards of the Item deck.",
    "keep_one_of: 2, from: your deck": (
        "Draw 2 Investigator cards, keep 1, and put the other on the bottom of your deck."
    ),
    "bury: top of item deck": "Put the top card of the Item deck on the bottom.",
    "shuffle: cultist deck": "Shuffle the Cultist deck.",
    "store: top of item deck": "Store the top card of the Item deck on your board.",
    "play_stored: item": "Take a stored Item, yours or the table's, as if you had just drawn it.",
    "desecrate: here, trophies: all": "Remove all Trophies from your Location.",
    "terror: 2": "Move the Terror marker 2 steps.",
    "calm: 1": "Remove 1 crystal from the Terror circle.",
    "lasting: 2, abilities: {cannot: trade}": "Until the end of the next round, nobody can trade.",
    "lasting: 1, abilities: [{cannot: move}, {when: end of round, do: {suffer: 1}}]": (
        "Until the end of this round, nobody can take a Move action. Also, for the lead player: "
        "at the end of the round, suffer 1 Insanity."
    ),
    "lasting: 1, who: you, abilities: {gives: eye}": (
        "Until the end of this round, add Eye to one fight."
    ),
    "lasting: 3, who: an ally, abilities: {bonus: hand size, amount: -1}, then: {draw: 1}": (
        "Until the end of 3 rounds, counting this one, for an ally: your hand holds 1 card fewer. "
        "When that ends, draw 1 card."
    ),
    "lasting: 2, then: {terror: 1}": (
        "Set out 2 Time markers. When time is up, at the end of the next round, move the Terror "
        "marker 1 step."
    ),
}


def printed(pack, key):
    return [f"{p.heading}: {p.text}".removeprefix(": ") for p in rules_text(pack.cards[key])]


@pytest.mark.parametrize(("written", "text"), EFFECTS.items())
def test_an_effect_reads(written, text):
    assert printed(pack_with(terror=f"{{{written}}}"), "terror/omen") == [text]


def test_every_verb_is_read():
    verbs = {word for word, form in LANGUAGE.effects.items() if form not in CONTROL_FORMS}

    assert {written.partition(":")[0] for written in EFFECTS} == verbs


@pytest.mark.parametrize(
    ("duration", "ability", "text"),
    [
        ("permanent", "{use: {heal: 2}}", ["Once per round, you may heal 2 Insanity."]),
        (
            "discard",
            "{use: {heal: 2}}",
            ["You may heal 2 Insanity.", "Discard this Item after use."],
        ),
        (
            "permanent",
            "{gives: eye, if: alone}",
            ["Add Eye to one fight each round, if no ally is with you."],
        ),
        (
            "remove",
            "{gives: eye}",
            ["Add Eye to one fight.", "Remove this Item from the game after use."],
        ),
    ],
)
def test_only_an_item_that_stays_speaks_of_rounds(duration, ability, text):
    pack = pack_with(f"{{items: {{name: Lamp, duration: {duration}, abilities: {ability}}}}}")

    assert printed(pack, "item/lamp") == text


def test_an_investigator_card_has_a_paragraph_for_each_part():
    pack = pack_with(
        card="""
        support: {heal: 1}
        combat: [{gives: any}, {bonus: free rerolls}]
        optional: {move: you, to: receiver}
        """
    )

    assert printed(pack, "ada/gift") == [
        "Support: Heal 1 Insanity.",
        "Until combat ends: You have 1 free reroll.",
        "In combat: Add 1 wild symbol to one fight. The card ends with the fight that it is "
        "spent on.",
        "Giver: You may move to the receiver's Location.",
    ]


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        ("{demands: [eye, star]}", "You need an extra Eye and Star to defeat Yig."),
        (
            "{demands: eye, against: a cultist there}",
            "You need an extra Eye to defeat a Cultist at this Location.",
        ),
        ("{cannot: fight, if: alone}", "While no ally is with you, you cannot fight Yig."),
        ("{cannot: reroll}", "You cannot reroll."),
        ("{when: you defeat an enemy, do: {draw: 1}}", "When you defeat Yig, draw 1 card."),
        (
            "{when: a great old one awakens, do: {draw: 1}}",
            "For the lead player: when Yig enters play, draw 1 card.",
        ),
        (
            "{when: a cultist appears, against: an eye cultist, do: {draw: 1}}",
            "For the lead player: when a Cultist appears (if it is an Eye Cultist), draw 1 card.",
        ),
    ],
)
def test_an_enemys_ability_says_whom_it_concerns(ability, text):
    pack = pack_with(f"{{great_old_ones: {{name: Yig, abilities: {ability}}}}}")

    assert printed(pack, "old-one/yig") == [text]


def test_a_free_move_that_is_lent_stands_apart_from_combat():
    pack = pack_with(card="{combat: [{gives: any, if: moved}, {bonus: free moves}]}")

    assert printed(pack, "ada/gift") == [
        "Until combat ends: You have 1 more free move.",
        "In combat: Add 1 wild symbol to one fight, if you have taken a Move action this round.",
    ]


def test_a_final_act_always_says_how_it_ends():
    own = pack_with(
        "{final_acts: {name: Finale, effect: [], rounds: 2, lost_when: a great old one}}"
    )

    assert printed(own, "final-act/finale") == [
        "The end: You lose at the end of the next round. "
        "You lose as soon as there is a Great Old One."
    ]
    assert printed(pack_with(), "final-act/finale")[-1] == (
        "The end: You lose if the last Great Old One falls and a Location is left unsealed."
    )


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"card": "{unique: yes}"}, "A card needs `support`, `combat` or both."),
        ({"card": "{combat: [{gives: eye}, {gives: star}]}"}, "has one `gives`"),
        (
            {"pack": "{items: {name: Chalk, abilities: [{gives: eye}, {gives: eye}]}}"},
            "one `gives`",
        ),
        ({"pack": "{items: {name: Lamp, duration: discard}}"}, "Nothing uses this Item up"),
        ({"pack": "{items: {name: Lamp, duration: event}}"}, "An `event` has an `effect`"),
        ({"abilities": "{gives: star or moon}"}, "There is no symbol 'moon'."),
        ({"terror": "{banish: Yig}"}, "is a great old one, not a cultist"),
        ({"card": "{combat: {bonus: hand size}}"}, "`hand size` never comes up for a support card"),
        ({"terror": "{lasting: 1, abilities: {when: start of round, do: {draw: 1}}}"}, "again"),
        ({"abilities": "{when: end of round, do: {gain_dice: 1}}"}, "all dice are handed in"),
        ({"abilities": "{bonus: ranged, amount: 0}"}, "is had or not"),
        ({"abilities": "{bonus: free rerolls, amount: all}"}, "takes a number, not `all`"),
        ({"terror": "{suffer: all}"}, "takes a number, not `all`"),
        ({"card": "{combat: {gives: eye, whose: an ally}}"}, "Only its holder can spend"),
        ({"card": "{support: {as: an ally, do: {heal: 1, who: giver}}}"}, "outside any `as`"),
        (
            {"abilities": "{when: you would suffer insanity, do: {lasting: 1, then: cancel}}"},
            "nothing left to cancel",
        ),
        ({"pack": "{numbers: {board: [star, star]}}"}, "each of the five symbols once"),
        ({"pack": "{numbers: {activation_slots: 7}}"}, "must lie within"),
    ],
)
def test_a_card_that_could_not_work_is_refused(parts, cause):
    with pytest.raises(BrokenPack, match=cause):
        pack_with(**parts)
