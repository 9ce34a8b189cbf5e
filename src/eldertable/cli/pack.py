"""`eldertable pack`."""

from pathlib import Path
from typing import Annotated

import typer

from eldertable import games
from eldertable.cli.printing import printable
from eldertable.kernel.wording import count

pack = typer.Typer(help="Work on a content pack.", no_args_is_help=True, rich_markup_mode=None)


@pack.command()
def check(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="The pack's folder or zip.", readable=False)
    ],
) -> None:
    """List what is wrong with a pack, each with its file and line."""
    from eldertable.packs.building import CardPack

    sound = games.read_pack(path)
    assert isinstance(sound, CardPack)
    cards, title = count(len(sound.cards), "card"), games.find(sound.game).title
    print(printable(f"{sound.contents.name} is a sound pack for {title}, with {cards}."))
