import pytest

from tests.conformance.invariants import invariants_of
from tests.conformance.playthroughs import GAMES


# Cut short, because pytest swaps a long id for a number, which `-k GAME` would not find.
@pytest.fixture(params=GAMES, ids=lambda name: name[:60])
def game(request):
    """Each game at each player count, with each option."""
    return GAMES[request.param]


@pytest.fixture
def invariants(game):
    return invariants_of(game.rules)
