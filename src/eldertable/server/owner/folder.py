"""The owner's folder. Being able to write to it is what makes someone the owner."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Self, TypeVar

import msgspec
import sqlalchemy as sa
from filelock import FileLock, Timeout
from msgspec import Struct

from eldertable.storage.database import atomic_file, name_of

T = TypeVar("T", bound=Struct)

logger = logging.getLogger(__name__)


class Launch(Struct):
    """Of the latest server to use the folder."""

    port: int = 0
    invitations: str | None = None
    """Where its invitations lead, if they work from another machine."""


class OwnerFolder:
    """No backup holds it, so a backup gives nobody the server."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def of(cls, engine: sa.Engine, data: Path) -> Self:
        """Beside an SQLite file, as its lock is. For PostgreSQL, in the data folder."""
        if engine.name == "sqlite":
            return cls(Path(f"{name_of(engine)}.owner"))
        return cls(data / f"postgresql-{sha256(name_of(engine).encode()).hexdigest()[:8]}.owner")

    def make(self) -> Path:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.mkdir(mode=0o700, exist_ok=True)
        return self.path

    def read(self, name: str, kind: type[T]) -> T:
        """What was written under that name, or else the struct's defaults."""
        file = self.path / f"{name}.json"
        try:
            return msgspec.json.decode(file.read_bytes(), type=kind)
        except FileNotFoundError:
            return kind()
        except (OSError, ValueError, msgspec.DecodeError) as error:
            logger.warning("%s cannot be read, so its defaults apply: %s", file, error)
            return kind()

    def write(self, name: str, value: Struct) -> None:
        with atomic_file(self.make() / f"{name}.json") as unfinished:
            unfinished.write_bytes(msgspec.json.encode(value))

    def serving(self) -> Launch | None:
        """The server that is running now, if any."""
        lock = self._lock()
        try:
            # Only a server makes the file: one that root made would lock a service out.
            if Path(lock.lock_file).exists():
                lock.acquire(blocking=False)
                lock.release()
        except Timeout:
            return self.read("launch", Launch)
        except OSError:
            pass  # It is not this user's folder.
        return None

    @contextmanager
    def served(self, port: int) -> Iterator[None]:
        """The port is written first, so nobody sends a key to that of an earlier launch."""
        with ExitStack() as stack:
            # Of several servers on one database, the first is the one that commands talk to.
            with suppress(OSError):
                if self.serving() is None:
                    if self.read("launch", Launch).port != port:
                        self.write("launch", Launch(port))
                    stack.enter_context(self._lock().acquire(timeout=1))
            yield

    def _lock(self) -> FileLock:
        return FileLock(self.path / "serving.lock")
