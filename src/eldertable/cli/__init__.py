"""The `eldertable` command. Each command imports what is heavy only when it runs."""

import sys
from collections.abc import Sequence

import typer

from eldertable.cli.serve import serve
from eldertable.kernel.errors import EndlessMove

app = typer.Typer(
    help="Lovecraftian tabletop games, with friends and bots. Without a command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)


@app.callback()
def _commands() -> None:
    """Keeps `serve` a named command."""


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "serve")
    try:
        app(words, prog_name="eldertable")
    except (ValueError, OSError, EndlessMove) as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
