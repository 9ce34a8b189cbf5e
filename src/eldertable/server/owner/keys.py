"""The owner's keys. Each is kept as an empty file that is named after its hash."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe

from eldertable.server.owner.folder import OwnerFolder

KEY_HEADER = "Eldertable-Owner-Key"
LINK_SECONDS = 15 * 60
BROWSER_SECONDS = 30 * 86400


class Keys:
    """Keys of one kind. The server sees at once what a command adds or revokes."""

    def __init__(self, folder: OwnerFolder, kind: str, seconds: float) -> None:
        self._folder, self._kind, self._seconds = folder, kind, seconds

    def new(self) -> str:
        self._folder.make()
        for file in self._files():
            if not self._is_fresh(file):
                file.unlink(missing_ok=True)
        key = token_urlsafe(24)
        self._file(key).touch(mode=0o600)
        return key

    def holds(self, key: str) -> bool:
        return self._is_fresh(self._file(key))

    def take(self, key: str) -> bool:
        """Whether it was good. It no longer is."""
        if self.holds(key):
            with suppress(FileNotFoundError):
                self._file(key).unlink()
                return True
        return False

    def count(self) -> int:
        return sum(map(self._is_fresh, self._files()))

    def revoke_all(self, but: str = "") -> None:
        for file in self._files():
            if file != self._file(but):
                file.unlink(missing_ok=True)

    def _file(self, key: str) -> Path:
        digest = sha256(key.encode(errors="replace")).hexdigest()
        return self._folder.path / f"{digest}.{self._kind}"

    def _files(self) -> list[Path]:
        return list(self._folder.path.glob(f"*.{self._kind}"))

    def _is_fresh(self, file: Path) -> bool:
        try:
            return time.time() - file.stat().st_mtime < self._seconds
        except OSError:
            return False


def link_keys(folder: OwnerFolder) -> Keys:
    """These work once, since a link stays in a browser's history and a list of processes."""
    return Keys(folder, "link", LINK_SECONDS)


def browser_keys(folder: OwnerFolder) -> Keys:
    """A browser gets one, as a cookie, for a link's key."""
    return Keys(folder, "browser", BROWSER_SECONDS)


def owner_link(folder: OwnerFolder, page: str) -> str:
    """A browser sends a fragment to no server, and puts it into no `Referer`."""
    return f"{page}#owner={link_keys(folder).new()}"
