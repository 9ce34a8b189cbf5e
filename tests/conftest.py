import gc
import os

import pytest

# These hold assertions but are not test modules, so pytest would not explain their failures.
pytest.register_assert_rewrite("tests.support", "tests.games", "tests.conformance", "tests.browser")


def pytest_collection_finish():
    """Otherwise the collector walks through every test and library again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _keep_out_of_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ELDERTABLE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def _usual_import_path():
    """A job runner sets this for its workers, and a later test's scripts must not inherit it."""
    os.environ.pop("PYTHONSAFEPATH", None)
