import pytest

from tests.server.running import Caller, serving


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def server(data):
    with serving(data) as server:
        yield server


@pytest.fixture
def ada(server):
    """The host of a lobby for two at Cthulhu Dice."""
    return Caller.host(server)


@pytest.fixture
def ben(ada):
    """Ada's guest, in a game that has begun. It is her turn."""
    ben = ada.guest("Ben")
    ada.post("/start")
    return ben
