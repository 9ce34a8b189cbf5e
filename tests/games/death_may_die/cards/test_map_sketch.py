"""What the map editor is told of a map that is still being drawn."""

import pytest

from eldertable.games.death_may_die.workshop.sketching import sketch_map


def test_an_empty_map_lacks_its_start_and_its_gates():
    sketch = sketch_map({})

    assert sketch.lacks == ["start", "red", "yellow", "blue"]
    assert list(sketch.pieces) == ["Cultist", "Fire"]


def test_a_map_is_laid_out_and_checked_while_the_rest_of_its_episode_is_broken():
    sketch = sketch_map(
        {
            "start": "room 7",
            "mythos": "not yet",
            "monsters": [{"name": "Hound", "health": "lots"}, {}, "?"],
            "tokens": [{"name": "Sack"}, {"name": "Vicar", "figure": "yes"}],
            "spaces": [
                {"name": "Room 7", "to": ["図書館"], "gate": ["red"], "holds": ["hounds", "fire"]},
                {"name": "図書館", "art": ["library"], "holds": ["cultist"]},
                {"name": "Склеп", "gate": ["blue"], "staircase": "A"},
            ],
        }
    )

    hall, library, crypt = sketch.spaces
    assert abs(hall.at[0] - library.at[0]) + abs(hall.at[1] - library.at[1]) == 1
    assert (library.art.room, sketch.pieces["Hound"].body) == ("library", "hound")
    assert [space.reachable for space in sketch.spaces] == [True, True, False]
    assert hall.problems == library.problems == []
    assert crypt.problems == ["No other space has the staircase 'A'."]
    assert (sketch.pieces["Sack"].staging, sketch.pieces["Vicar"].body) == ("relic", "person")
    assert sketch.lacks == ["yellow"]
    assert {"gate", "hound", "cultists"} <= set(sketch.reserved)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"name": "Yard", "at": ["left", "0"]}, "a whole number"),
        ({"name": "Yard", "at": ["0", "0"]}, "This space overlaps 'Hall'."),
        ({"name": "Yard", "to": ["Hal"]}, "Did you mean 'hall'?"),
        ({"name": "Yard", "holds": ["Hall"]}, "'Hall' is a space"),
        ({"name": "the hall", "to": ["Hall"]}, "already means something else"),
        ({"name": "Gate"}, "already means something else"),
        ({"floor": "wood"}, "`name` is missing."),
        ("Yard", "keys and values"),
    ],
)
def test_a_faulty_space_is_still_drawn_and_has_its_own_problem(written, cause):
    hall, faulty = sketch_map({"spaces": [{"name": "Hall", "at": ["0", "0"]}, written]}).spaces

    [problem] = faulty.problems
    assert cause in problem
    assert (hall.problems, faulty.size) == ([], (1, 1))


def test_too_many_spaces_are_refused():
    with pytest.raises(ValueError, match="at most 100 spaces"):
        sketch_map({"spaces": [{}] * 101})
