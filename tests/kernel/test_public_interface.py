"""What `import eldertable` promises. A name may be added here, but never changed or removed."""

import inspect
import re
import subprocess
import sys
from collections import Counter

import pytest

import eldertable
from tests.kernel.toy import TOY


def test_the_exported_names():
    assert set(eldertable.__all__) == {
        *("load", "loads", "bot"),
        *("Game", "State", "Observation", "Result", "Bot", "IllegalMove", "EndlessMove"),
    }


def test_importing_the_package_loads_no_dependency_but_msgspec():
    script = "import sys; had = {*sys.modules}; import eldertable; print(*{*sys.modules} - had)"

    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    # msgspec takes typing_extensions if it is there.
    assert packages - {"typing_extensions"} == {"eldertable", "msgspec"}
    parts = {name.split(".")[1] for name in loaded if name.startswith("eldertable.")}
    assert parts == {"kernel", "bots", "games"}


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (eldertable.load, "id players pack options"),
        (eldertable.loads, "text"),
        (eldertable.bot, "name seed"),
        (eldertable.Game.new, "self seed"),
        (eldertable.State.moves, "self seat"),
        (eldertable.State.play, "self seat move"),
        (eldertable.State.view, "self seat"),
        (eldertable.State.seen_by, "self seat"),
        (eldertable.State.remarks, "self seat"),
        (eldertable.State.say, "self seat remark"),
        (eldertable.State.copy, "self"),
        (eldertable.State.dumps, "self"),
        (eldertable.Observation.sample, "self seed"),
        (eldertable.Bot.choose, "self observation"),
    ],
)
def test_the_parameters(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters.split()


@pytest.mark.parametrize(
    ("game", "players", "endings"),
    [
        ("cthulhu-dice", range(2, 7), ("last-sane", "cthulhu")),
        ("dont-mess", range(4, 9), ("elder-signs", "cthulhu", "time")),
    ],
)
def test_the_games(game, players, endings):
    rules = eldertable.load(game).rules

    assert (rules.players, rules.endings) == (players, endings)


@pytest.mark.parametrize(
    ("mistake", "sentence"),
    [
        (lambda: eldertable.load("chess"), "There is no game 'chess'. Choose cthulhu-dice"),
        (lambda: eldertable.load("dont-mess", 3), "takes 4 to 8 players, not 3."),
        (lambda: eldertable.load("dont-mess", "4"), "takes 4 to 8 players, not '4'."),
        (lambda: eldertable.load("dont-mess", die=1), "There is no option 'die'. Choose roles."),
        (lambda: eldertable.load("cthulhu-dice", die="x"), "be 'rulebook' or 'retail', not 'x'."),
        (lambda: eldertable.load("cthulhu-dice", first=True), "must be 0, 1 or 2, not True."),
        (lambda: eldertable.load("cthulhu-dice").new("x"), "A seed is a whole number, not 'x'."),
        (lambda: eldertable.load("cthulhu-dice").new().view(3), "There is no seat 3"),
        (lambda: eldertable.load("cthulhu-dice").new().moves(-1), "There is no seat -1"),
        (lambda: eldertable.bot("clever"), "There is no bot 'clever'. Choose random"),
        (
            lambda: eldertable.bot().choose(eldertable.load("cthulhu-dice").new().seen_by(1)),
            "Seat 1 has no move to choose now.",
        ),
    ],
)
def test_a_mistake_is_a_value_error_that_names_the_choices(mistake, sentence):
    with pytest.raises(ValueError, match=re.escape(sentence)):
        mistake()


def test_without_a_seed_each_game_is_new():
    game = eldertable.load("dont-mess")

    assert game.new().position.rows != game.new().position.rows


def test_a_bots_choice_depends_only_on_its_seed_and_the_observation():
    game = eldertable.load("dont-mess")
    seasoned = eldertable.bot("standard", seed=3)

    for seed in range(20):
        state = game.new(seed)
        seen = state.seen_by(state.waiting[0])
        assert seasoned.choose(seen) == eldertable.bot("standard", seed=3).choose(seen)


def test_one_random_bot_is_uniform_afresh_at_each_decision():
    state, bot, choices = TOY.new(seed=1), eldertable.bot("random", seed=1), Counter()

    for _ in range(1200):
        choices[bot.choose(state.seen_by(0))] += 1
        state.play(0, "rest")
        state.position.diary.clear()  # So that the view is the same every time.

    assert list(choices.values()) == pytest.approx([200] * 6, abs=40)
