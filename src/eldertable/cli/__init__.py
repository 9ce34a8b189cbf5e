"""The `eldertable` command. Each command imports what is heavy only when it runs."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper

import typer

from eldertable.cli.backup import backup, restore
from eldertable.cli.compare import compare
from eldertable.cli.owner import owner
from eldertable.cli.pack import pack
from eldertable.cli.play import play
from eldertable.cli.printing import printable
from eldertable.cli.serve import serve
from eldertable.cli.simulate import simulate
from eldertable.cli.tables import tables
from eldertable.cli.verify import verify
from eldertable.kernel.errors import EndlessMove

app = typer.Typer(
    help="Lovecraftian tabletop games, with friends and bots. Without a command, it serves.",
    epilog="eldertable --version says which version this is.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)
app.command()(owner)
app.command()(play)
app.command()(simulate)
app.command()(compare)
app.command()(verify)
app.command()(backup)
app.command()(restore)
app.add_typer(tables, name="tables")
app.add_typer(pack, name="pack")


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"Elder Table {version('eldertable')}")
        sys.exit(0)
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "serve")
    # A stray byte, or a letter that the terminal cannot show, must not end a game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(words, prog_name="eldertable")
    except (ValueError, OSError, EndlessMove) as refusal:
        print(printable(str(refusal)), file=sys.stderr)
        sys.exit(1)
