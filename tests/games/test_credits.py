"""Who did what, as the result tells it."""

import eldertable
from tests.games.cultistorm import stories as cultistorm
from tests.games.death_may_die import stories as death_may_die
from tests.games.dont_mess import stories as dont_mess
from tests.support.chance import rigged
from tests.support.playing import play


def credited(state):
    """For each seat its notes, and then its feats, with a star where it did the most."""
    return [
        credit.notes + [f"{f.count} {f.label}{'*' * f.most}" for f in credit.feats]
        for credit in state.game.wording().credits(state.position)
    ]


def test_the_last_blow_a_kill_and_lost_sanity_go_to_the_attacker():
    game = death_may_die.position(
        stage=4,
        disrupted=True,
        enemies="sleeper cultist",
        dice="success success tentacle" + " success" * 6,
    )

    game.play("attack:cultist-1", "keep", "attack:sleeper", "keep", "attack:sleeper", "keep")

    assert game.ending == "elder-one-slain"
    assert credited(game.state) == [
        [
            "Struck the last blow",
            "6 wounds to the Elder One*",
            "1 enemy killed*",
            "1 sanity lost*",
        ],
        [],
    ]


def test_a_fall_and_its_wounds_go_to_whoever_fell_and_not_to_whose_turn_it_was():
    game = death_may_die.position(mythos="{take_wounds: 5, who: each ally}")

    game.play("end-actions")

    assert credited(game.state) == [[], ["Killed", "5 wounds taken*"]]


def test_a_defeated_cultist_counts_for_its_fighter():
    game = cultistorm.position(abbey="guard", hand="shield shield shield")

    game.play("target:guard").all_pass().play("fight:guard")

    assert credited(game.state)[0] == ["1 Cultist defeated*"]
    assert not any("defeated" in feat for other in credited(game.state)[1:] for feat in other)


def test_stolen_sanity_counts_for_both_and_a_tie_is_nobody_s_most():
    game = eldertable.load("cthulhu-dice", 3)
    state = rigged(game.new(seed=1), "tentacle", "yellow-sign", sanity=[3, 3, 3], caster=0)

    play(state, "curse:1", "roll")

    assert credited(state) == [["1 Sanity taken*", "1 Sanity lost"], ["1 Sanity lost"], []]


def test_roles_lies_and_finds_are_told_once_cthulhu_wakes():
    state = dont_mess.declare(dont_mess.table(), 1, 1, 0, 0)

    dont_mess.reveal(state, "1:0", "3:0")

    assert credited(state) == [
        ["Investigator", "1 Elder Sign found*", "1 true claim"],
        ["Investigator", "Woke Cthulhu", "1 true claim"],
        ["Cultist", "1 lie"],
        ["Cultist", "1 lie"],
    ]
