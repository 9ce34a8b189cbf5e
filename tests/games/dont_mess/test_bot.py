"""The standard bot, judged by what a hundred differently seeded ones do."""

from collections import Counter

import pytest

import eldertable
from tests.games.dont_mess.stories import FIVE, declare, reveal, table


def choices(state):
    seen = state.seen_by(state.waiting[0])
    return Counter(eldertable.bot("standard", seed).choose(seen) for seed in range(100))


def rows_picked(state):
    return Counter(int(move.split(":")[1]) for move in choices(state).elements())


def declarations(role, hand):
    """What Ada declares with this hand."""
    rest = "S" * (4 - hand.count("S")) + "C" * ("C" not in hand)
    state = table(hand + rest.ljust(15, "."), roles="iicc" if role == "investigator" else "ccii")
    return Counter({move.removeprefix("declare:"): n for move, n in choices(state).items()})


def test_an_investigator_goes_for_declared_signs_and_shuns_cthulhu():
    picks = rows_picked(declare(table(FIVE, roles="iiicc"), 0, 1, 3, 1, "0+cthulhu"))

    assert picks[2] > 80
    assert picks[4] == 0


def test_it_leaves_a_row_that_has_shown_all_that_it_declared():
    state = declare(table(FIVE, roles="iiicc"), 0, 2, 2, 1, 0)

    reveal(state, "3:0", "0:0")

    picks = rows_picked(state)
    assert 3 * picks[3] < min(picks[1], picks[2])


def second_round(bo_declared, *excuses):
    """Bo has shown two signs. Now he, Cy and Di each claim one."""
    state = table("..... SS... ..... SSS.. C....", ".... S... S... S... C...", roles="iciic")
    reveal(declare(state, 0, bo_declared, 0, 3, "0+cthulhu"), "1:0", "2:4", "1:1", "2:3")
    for excuse in excuses:
        state.say(1, excuse)
    reveal(state, "0:0")
    return declare(state, 0, 1, 1, 1, 0)


@pytest.mark.parametrize("excuses", [(), ("retract",), ("amend:2",)])
def test_it_remembers_who_lied_even_if_they_took_it_back(excuses):
    assert rows_picked(second_round(bo_declared=2))[1] > 30
    assert rows_picked(second_round(0, *excuses))[1] < 5


def test_a_cultist_goes_for_cthulhu():
    picks = rows_picked(declare(table(FIVE, roles="ciiic"), 0, 2, 2, 1, "0+cthulhu"))

    assert picks[4] > 90


def test_a_cultist_is_not_fooled_by_an_impossible_claim():
    picks = rows_picked(declare(table(FIVE, roles="ciiic"), 0, "4+cthulhu", 2, 1, "0+cthulhu"))

    assert picks[4] > 90


def test_an_investigator_mostly_tells_the_truth_about_signs():
    assert declarations("investigator", "SS...")["2"] > 85


def test_an_investigator_often_hides_cthulhu():
    assert declarations("investigator", "C....")["0"] > 30


def test_a_cultist_mostly_hides_signs():
    said = declarations("cultist", "SS...")

    assert said["0"] + said["1"] > 50


def test_a_cultist_often_baits_cthulhu_with_signs():
    said = declarations("cultist", "C....")

    assert said["1"] + said["2"] > 35


@pytest.mark.parametrize("role", ["investigator", "cultist"])
@pytest.mark.parametrize("hand", [".....", "S....", "SS...", "C....", "CS..."])
def test_with_any_role_and_hand_it_sometimes_lies_and_sometimes_does_not(role, hand):
    truth = f"{hand.count('S')}{'+cthulhu' * ('C' in hand)}"

    assert 0 < declarations(role, hand)[truth] < 100


def test_no_declaration_belongs_to_one_team():
    hands = [".....", "S....", "SS...", "SSS..", "C....", "CS...", "CSS.."]

    investigators, cultists = (
        {claim for hand in hands for claim in declarations(role, hand)}
        for role in ("investigator", "cultist")
    )

    assert investigators == cultists


def test_a_cultist_sometimes_makes_the_helpful_pick_for_cover():
    state = declare(table("C.... SSS.. S.... S.... .....", roles="ciiic"), 0, 3, 1, 1, 0)

    assert 5 < rows_picked(state)[1] < 40


def test_it_has_no_favourite_place_in_a_row():
    state = declare(table(FIVE, roles="iiicc"), 0, 2, 2, 1, 0)

    assert {move[-1] for move in choices(state)} == set("01234")


@pytest.mark.parametrize(
    ("speaker", "remark", "favoured"),
    [
        (3, "accuse:1", 2),
        (3, "vouch:1", 1),
        (3, "advise:1", 1),
        (2, "amend:0+cthulhu", 1),
        (1, "accuse:0", 2),
    ],
)
def test_table_talk_tips_an_even_choice(speaker, remark, favoured):
    state = declare(table(FIVE, roles="iiicc"), 0, 2, 2, 1, 0)
    assert 30 < rows_picked(state)[favoured] < 65

    state.say(speaker, remark)

    assert rows_picked(state)[favoured] > 75


def test_advice_from_a_proven_liar_counts_for_less():
    def followed(adviser):
        state = second_round(bo_declared=0)
        state.say(adviser, "advise:3")
        return rows_picked(state)[3]

    assert followed(adviser=1) + 20 < followed(adviser=2)
