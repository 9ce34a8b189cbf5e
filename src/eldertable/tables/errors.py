"""Refusals. Each message is a sentence for the player, and nothing has changed."""


class Refusal(Exception):
    pass


class Unauthenticated(Refusal):
    """The token is missing or unknown."""


class Forbidden(Refusal):
    """The seat or the right is someone else's."""


class NoSuchTable(Refusal):
    pass


class NoSuchPack(Refusal):
    """It is not on the shelf, or it is someone else's."""


class WrongState(Refusal):
    """The prompt is stale, or the table is full or in the wrong state."""


class Invalid(Refusal):
    """The request is malformed, or the move is illegal."""


class Unavailable(Refusal):
    """The database failed, or an expert is not ready. The same request may work later."""


class VersionConflict(Unavailable):
    """Another server has stored that version of the table first."""

    def __init__(self) -> None:
        super().__init__("Not saved: the table changed meanwhile. Try again.")


class InternalError(Refusal):
    """A bug in the rules, or a damaged table. The details are in the server's log."""
