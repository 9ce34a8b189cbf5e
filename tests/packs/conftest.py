import shutil

import pytest

from eldertable import games
from eldertable.packs.problems import BrokenPack
from tests.games.death_may_die.stories import PACK


class Draft:
    """A copy of Death May Die's test pack, to spoil."""

    def __init__(self, folder):
        self.folder = shutil.copytree(PACK, folder)

    def change(self, file, old, new):
        path = self.folder / file
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")
        return self

    def add(self, file, text):
        path = self.folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return self

    def read(self):
        return games.read_pack(self.folder)

    def refusal(self, path=None):
        with pytest.raises(BrokenPack) as broken:
            games.read_pack(path or self.folder)
        return str(broken.value)


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "my-pack")
