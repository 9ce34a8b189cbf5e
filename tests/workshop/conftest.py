from tests.cli.conftest import run
from tests.packs.conftest import draft

__all__ = ["draft", "run"]
