"""`eldertable pack`."""

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from eldertable import games
from eldertable.cli.printing import printable
from eldertable.kernel.errors import listing, quoted
from eldertable.kernel.plugins.wording import count

if TYPE_CHECKING:
    from eldertable.packs.building import CardPack

SCHEMA_FILE = ".schema.json"
"""The templates' first lines point editors to it. As a hidden file, it is no part of the pack."""

CoopId = Annotated[
    str, typer.Argument(metavar="GAME", help="A game with packs: death-may-die or cultistorm.")
]

pack = typer.Typer(help="Work on a content pack.", no_args_is_help=True, rich_markup_mode=None)


@pack.command()
def new(
    game: CoopId,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder.", readable=False)
    ],
) -> None:
    """Write a small working pack to edit."""
    starter = _starter(game)
    template = starter.design_tools().template
    files = {
        path.relative_to(template): path.read_bytes()
        for path in sorted(template.rglob("*"))
        if path.is_file()
    }
    _write_new(folder, {**files, Path(SCHEMA_FILE): _schema(starter).encode()})
    where = shlex.quote(str(folder))
    lines = [
        f"Wrote a pack for {games.find(game).title}. Its files explain themselves:",
        *(f"  {folder / name}" for name in files),
        "Next:",
        f"  eldertable pack check {where}",
        f"  eldertable serve --pack {where}",
    ]
    print(printable("\n".join(lines)))


@pack.command()
def check(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="The pack's folder or zip.", readable=False)
    ],
) -> None:
    """List what is wrong with a pack or would spoil a game, each with its file and line."""
    from eldertable.lab.workshop.checking import try_out
    from eldertable.packs.building import CardPack
    from eldertable.packs.problems import MOST_SHOWN, BrokenPack

    sound = games.read_pack(path)
    assert isinstance(sound, CardPack)
    findings = try_out(sound)
    for warning in findings.warnings[:MOST_SHOWN]:
        print(f"Warning: {warning}", flush=True)
    if len(findings.warnings) > MOST_SHOWN:
        print(f"These are the first {MOST_SHOWN} warnings.", flush=True)
    if findings.problems:
        raise BrokenPack(findings.problems)
    cards, title = count(len(sound.cards), "card"), games.find(sound.game).title
    verdict = count(len(findings.warnings), "warning") if findings.warnings else "no warnings"
    print(printable(f"{sound.contents.name} is a sound pack for {title}, with {cards}."))
    if borrowed := [key.replace("_", " ") for key, cards in sound.source.borrowed.items() if cards]:
        print(f"The starter box adds {listing(borrowed, 'and')}.")
    print(f"It has {verdict} after {findings.games:,} trial games.")


@pack.command()
def schema(game: CoopId) -> None:
    """Print the JSON Schema of a game's packs, for an editor."""
    print(_schema(_starter(game)), end="")


@pack.command()
def reference(game: CoopId) -> None:
    """Print every key and word of a game's packs, in Markdown."""
    from eldertable.packs.tools.reference import reference_of

    print(reference_of(_starter(game), games.find(game).title), end="")


def _starter(game: str) -> "CardPack[Any]":
    from eldertable.packs.building import CardPack
    from eldertable.packs.problems import did_you_mean

    formats = {id: rules.packs for id, rules in games.catalogue().items() if rules.packs}
    if game not in formats:
        hint = did_you_mean(game, formats)
        raise ValueError(f"Packs are for {listing(formats)}, not {quoted(game)}.{hint}")
    starter = formats[game].starter()
    assert isinstance(starter, CardPack)
    return starter


def _schema(starter: "CardPack[Any]") -> str:
    from eldertable.packs.tools.schema import schema_of

    return json.dumps(schema_of(starter), indent=1) + "\n"


def _write_new(folder: Path, files: dict[Path, bytes]) -> None:
    """Hidden files, such as a repository's, may be there already."""
    try:
        if folder.exists() and (
            not folder.is_dir()
            or any(one.name[0] != "." or one.name == SCHEMA_FILE for one in folder.iterdir())
        ):
            raise ValueError(f"{folder} is in use, so nothing was written. Name a new folder.")
        for name, contents in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(contents)
    except OSError as error:
        raise ValueError(f"{folder} cannot be written: {error.strerror}.") from None
