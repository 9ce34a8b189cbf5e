import pytest

from benchmarks import postgres as own_postgres
from tests.tables.conftest import _scramble, anyio_backend, same_dice  # noqa: F401


@pytest.fixture(scope="session")
def postgres():
    with own_postgres.running() as postgres:
        yield postgres


@pytest.fixture
def url(postgres):
    return postgres.new_database()
