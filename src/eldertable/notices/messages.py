"""What a notice says. It passes through other people's servers, so it holds nothing of the game."""

from msgspec import Struct


class Message(Struct, frozen=True):
    title: str
    body: str
    site: str
    """The address of the server's home page, with no slash at its end."""
    page: str = ""

    @property
    def link(self) -> str:
        return f"{self.site}/{self.page}"


def your_turn(game: str, name: str, code: str, site: str) -> Message:
    return Message(
        f"Your turn in {game}", f"Table {code} is waiting for {name}.", site, f"t/{code}"
    )


def test(site: str) -> Message:
    return Message("Elder Table", "It works. You will be told here when it is your turn.", site)
