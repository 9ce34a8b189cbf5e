import pytest

# These hold assertions but are not test modules, so pytest would not explain their failures.
pytest.register_assert_rewrite("tests.support", "tests.games", "tests.conformance")
