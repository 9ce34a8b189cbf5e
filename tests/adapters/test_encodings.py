"""What the numbers say. That they tell no secret is in the conformance suite."""

import random
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

import eldertable
from eldertable.games import catalogue
from tests.support.chance import rigged
from tests.support.pages import page


@cache
def encoded(game_id, players, **options):
    game = eldertable.load(game_id, players, **options)
    return game, game.rules.encoding(game)


def read(encoding, seen):
    """The numbers that are not 0, by part and labels."""
    cells = ((part, *at) for part, axes in encoding.layout.items() for at in product(*axes))
    return {cell: n for cell, n in zip(cells, encoding.numbers(seen), strict=True) if n}


def named(encoding, seen):
    return {encoding.actions[action]: move for action, move in encoding.legal(seen).items()}


def test_cultists_count_from_the_observer():
    game, encoding = encoded("cthulhu-dice", 3, first=1)
    state = rigged(game.new(1), "eye", sanity=[0, 4, 2], cthulhu=3)
    assert named(encoding, state.seen_by(1)) == {"curse:+1": "curse:2"}

    state.play(1, "curse:2")

    assert {c: n for c, n in read(encoding, state.seen_by(1)).items() if c[0] != "die"} == {
        ("question", "choose-eye"): 1,
        ("sanity", 0): 4,
        ("sanity", 1): 2,
        ("mad", 2): 1,
        ("cthulhu",): 3,
        ("caster", 0): 1,
        ("victim", 1): 1,
        ("roller", 0): 1,
    }


def test_a_seat_knows_its_own_hand_and_remembers_what_was_said_and_picked():
    game, encoding = encoded("dont-mess", 4)
    state = game.new(1)
    first = state.waiting[0]
    for move in ("declare:2+cthulhu", "declare:0", "declare:1", "declare:0"):
        state.play(state.waiting[0], move)
    card = state.play(first, named(encoding, state.seen_by(first))["reveal:+1:2"])[0].card

    seen = state.seen_by((first + 1) % 4)
    numbers = read(encoding, seen)

    assert [cell for cell in numbers if cell[0] == "role"] == [
        ("role", 0, seen.view["players"][seen.seat]["role"])
    ]
    assert {cell[2] for cell in numbers if cell[0] == "dealt"} <= {0}
    assert numbers["declared", 0, 3, "signs"] == 2
    assert numbers["declared", 0, 3, "cthulhu"] == 1
    assert {("picker", 0, 0, 3), ("picked", 0, 0, 0), ("revealed", 0, 0, 2, card)} <= {*numbers}


def moments(game, seed):
    state, rng = game.new(seed), random.Random(seed)
    while state.result is None:
        seen = state.seen_by(rng.choice(state.waiting))
        yield seen
        state.play(seen.seat, rng.choice(seen.moves))


def test_a_roll_is_shown_with_the_enemy_that_it_is_about():
    game, encoding = encoded("death-may-die", 3)
    seen = next(s for s in moments(game, 1) if (s.view["roll"] or {}).get("it"))
    roll, board = seen.view["roll"], seen.view["investigators"][seen.seat]
    [enemy] = [enemy for enemy in seen.view["enemies"] if enemy["id"] == roll["it"]]

    numbers = read(encoding, seen)

    assert {("question", "reroll"), ("about", enemy["id"]), ("roll", roll["kind"])} <= {*numbers}
    assert sum(n for cell, n in numbers.items() if cell[0] == "dice") == len(roll["dice"])
    assert numbers["enemy", enemy["id"], "health"] == enemy["health"]
    assert numbers["investigator", 0, board["id"]] == 1


def test_support_names_the_card_and_the_ally_by_seat():
    game, encoding = encoded("cultistorm", 3)
    seen = next(s for s in moments(game, 1) if s.seat == 2 and "support" in str(s.moves))
    name, move = next(item for item in named(encoding, seen).items() if "support" in item[0])
    _, card, ally = move.split(":")
    team = [board["id"] for board in seen.view["investigators"]]

    assert name == f"support:{card}:+{team.index(ally) + 1}"
    assert read(encoding, seen)["cards", "hand", card] >= 1


@pytest.mark.parametrize("game_id", ["death-may-die", "cultistorm"])
def test_the_starter_boxes_hardly_need_the_unnamed_actions(game_id):
    game, encoding = encoded(game_id, 3)
    names = [name for seed in (1, 2) for s in moments(game, seed) for name in named(encoding, s)]

    assert sum(name.startswith("other:") for name in names) < len(names) / 100


def test_moves_that_no_list_foresees_take_the_other_actions_in_order():
    game, encoding = encoded("death-may-die", 3, episode="drowned-bells")
    state = game.new(1)
    seat = state.waiting[0]
    here = state.view(seat)["investigators"][seat]["space"]

    def offering(*moves):
        state.position.prompts = (replace(state.position.prompts[0], moves=moves),)
        return state.seen_by(seat)

    assert named(encoding, offering(f"to:{here}:via:a", f"to:{here}:via:b", "dance")) == {
        f"to:{here}": f"to:{here}:via:a",
        "other:1": f"to:{here}:via:b",
        "other:2": "dance",
    }
    with pytest.warns(UserWarning, match="more moves than there are actions"):
        assert len(encoding.legal(offering(*(f"dance:{n}" for n in range(65))))) == 64


@pytest.mark.parametrize("rules", catalogue().values(), ids=catalogue())
def test_the_manual_gives_the_sizes_and_every_part(rules):
    _, encoding = encoded(rules.id, rules.usual_players)
    manual = page("research.md")

    sizes = f"{encoding.size:,} | {len(encoding.actions):,}"
    assert f"| `{rules.id}` | {rules.usual_players} | {sizes} |" in manual
    assert [part for part in encoding.layout if f"`{part}`" not in manual] == []
