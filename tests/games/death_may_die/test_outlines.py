"""What the log's rows are made from."""

from eldertable.kernel.plugins.outline import Mark
from tests.games.death_may_die.stories import position


def told(game, *moves):
    return [line for move in moves for line in game.wording.told(game.state.play(0, move))]


def test_an_attack_begins_one_row_which_its_reroll_and_wounds_join():
    game = position(enemies="ghoul", dice="blank tentacle success  success")

    lines = told(game, "attack:ghoul-1", "reroll:black:blank", "keep")

    attack, *rest = [outline for _, _, outline in lines]
    assert (attack.role, attack.name, attack.title) == ("action", "Ada", "attacks Ghoul 1")
    assert [die.face for die in attack.dice] == ["blank", "tentacle", "success"]
    assert {(outline.role, outline.joins) for outline in rest} == {("detail", *attack.topics)}
    assert [(one.replaces_die, one.dice[0].face) for one in rest if one.dice] == [(0, "success")]
    assert [mark for outline in rest for mark in outline.marks] == [
        Mark("stress", "Ada's stress", 1, who="ada"),
        Mark("hit", "Ghoul 1's wounds", 2),
        Mark("sanity", "Ada's sanity", -1, who="ada"),
    ]


def test_rerolls_and_a_roll_with_no_successes_read_plainly():
    game = position(enemies="ghoul", dice="blank blank elder-sign  blank tentacle")

    game.play("attack:ghoul-1", "reroll:black:blank", "reroll:black:elder-sign", "keep")

    assert [line for line in game.log if line.startswith(("Ada rerolls", "The roll"))] == [
        "Ada rerolls a blank, and gets another.",
        "Ada rerolls an elder sign, and gets a tentacle.",
        "The roll stands: 1 tentacle, but no successes.",
    ]
