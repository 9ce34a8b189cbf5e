"""Tracks what one socket has been shown of its table, and builds its next update."""

from eldertable.server.schemas import Update
from eldertable.tables.commands.people import takeover_wait
from eldertable.tables.errors import Unauthenticated
from eldertable.tables.model.log import Log
from eldertable.tables.model.seats.seating import REPLACED
from eldertable.tables.table import Table
from eldertable.tables.views import table_views


class Feed:
    """It keeps no queue, so a slow reader gets fewer, larger updates."""

    def __init__(self, table: Table, person: int | None, curtain: bool) -> None:
        self.table = table
        self.person = person
        self._revoked = () if person is None else table.state.seating.people[person].revoked
        self._curtain = curtain
        """If true, a shared device is shown no seat until it asks for one."""
        self._seat_asked: int | None = None
        self._asked_during: tuple[int, list[int], bool] | None = None
        self._seat_shown: int | None = None
        self._version = 0
        self._presence_version = table.presence.version
        self._log: Log | None = None
        self._lines_sent = 0

    def check_token(self) -> None:
        """A socket ends with the token that opened it."""
        people = self.table.state.seating.people
        if self.person is not None and people[self.person].revoked != self._revoked:
            raise Unauthenticated(REPLACED)

    def look(self, seat: int | None) -> None:
        if seat is not None:
            self.table.state.seating.check_holder(self.person, seat)
        self._seat_asked, self._asked_during, self._log = seat, self._game_and_seats(), None

    def next_update(self) -> Update | None:
        """None if nothing has changed since the last one."""
        table = self.table
        if (
            table.version == self._version
            and table.presence.version == self._presence_version
            and table.log is self._log
        ):
            return None
        table.check_present()
        self.check_token()
        if self.person is not None and not table.state.seating.people[self.person].token_hash:
            self.person = None  # Whoever is removed goes on as a spectator.
        seat = self._viewpoint()
        # Each seat has its own secret lines, so a change of seat brings the whole log.
        full = table.log is not self._log or seat != self._seat_shown
        lines = table_views.lines(table, seat, 0 if full else self._lines_sent)
        pings = [ping for version, ping in table.presence.pings if version > self._presence_version]
        self._seat_shown = seat
        self._version, self._presence_version = table.version, table.presence.version
        self._log, self._lines_sent = table.log, len(table.log)
        view = table_views.table_view(table, self.person, seat)
        takeover_in = takeover_wait(table.state, table.presence)
        return Update(view, lines, full, pings, takeover_in, table.presence.has_television)

    def _game_and_seats(self) -> tuple[int, list[int], bool]:
        """A secret can also arise in the middle of a game, and then the curtain falls."""
        table_state, setup = self.table.state, self.table.state.setup
        seats = setup.seating.seats_of(self.person)
        return setup.game_number, seats, table_state.needs_curtain(self.person)

    def _viewpoint(self) -> int | None:
        table_state = self.table.state
        if self._curtain and table_state.needs_curtain(self.person):
            if self._asked_during != self._game_and_seats():
                self._seat_asked = None  # The device may be in other hands by now.
            return self._seat_asked
        self._asked_during = None
        seats = table_state.seating.seats_of(self.person)
        return self._seat_asked if self._seat_asked in seats else next(iter(seats), None)
