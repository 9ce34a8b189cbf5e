"""A PostgreSQL of one's own, on loopback, for tests and benchmarks. It needs Debian's package."""

import os
import random
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

# PostgreSQL refuses to run as root.
USER = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}


def program(name):
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default="")
    if not found:
        raise SystemExit("This needs PostgreSQL: apt-get install postgresql")
    return str(found)


def free_port():
    """From below those that the system hands out, so that it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Postgres:
    def __init__(self, folder):
        self.folder, self.numbers = folder, count()
        self.port = free_port()

    def url(self, database="postgres"):
        return f"postgresql://elder@127.0.0.1:{self.port}/{database}"

    def sql(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        name = f"games{next(self.numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        where = ["-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with Path(self.folder, "log").open("a") as log:
            self.process = subprocess.Popen(
                [program("postgres"), *where], cwd=self.folder, stderr=log, **USER
            )
        while self.process.poll() is None:
            try:
                return self.sql("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise RuntimeError(Path(self.folder, "log").read_text())

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


@contextmanager
def running():
    with TemporaryDirectory(prefix="postgres-") as folder:
        if USER:
            shutil.chown(folder, USER["user"])
        flags = ["--username=elder", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [program("initdb"), *flags, folder]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, **USER)
        postgres = Postgres(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()
