import pytest

from tests.conformance.invariants import invariants_of
from tests.conformance.playthroughs import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    """Each game at each player count, with each option."""
    return GAMES[request.param]


@pytest.fixture
def invariants(game):
    return invariants_of(game.rules)
