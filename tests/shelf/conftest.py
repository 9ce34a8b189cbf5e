from tests.hosting.conftest import postgres, url  # noqa: F401
from tests.server.conftest import data, server  # noqa: F401
