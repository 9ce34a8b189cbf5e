import subprocess
import sys

SCRIPT = """
import importlib, sys
import eldertable
for game in ("cthulhu-dice", "dont-mess", "death-may-die", "cultistorm"):
    eldertable.games.find(game)
print(*{"numpy", "gymnasium", "fastapi", "sqlalchemy", "eldertable.lab"} & set(sys.modules))
sys.modules.update(gymnasium=None, pyspiel=None)
for adapter in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"eldertable.adapters.{adapter}")
    except ImportError as error:
        print(error)
"""


def test_the_library_loads_nothing_heavy_and_a_missing_extra_says_what_to_install():
    lines = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).splitlines()

    assert lines == [
        "",
        'This needs gymnasium. Install it with: pip install "eldertable[pettingzoo]"',
        'This needs pyspiel. Install it with: pip install "eldertable[openspiel]"',
    ]
