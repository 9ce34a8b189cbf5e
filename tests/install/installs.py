import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PINS = CHECKOUT / "requirements.txt"
OLDEST, NEWEST = "3.11", "3.15"
"""The Pythons that are supported."""


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", *map(str, arguments)], check=True, timeout=400)
