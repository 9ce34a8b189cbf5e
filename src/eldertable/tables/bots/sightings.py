"""When each question could first be seen, since a page acts out earlier moves before it asks."""

import time

from eldertable.tables.table import Table

LONGEST_LAG = 30.0
"""In seconds. A page that never says that it has caught up holds the table back no longer."""


class Sightings:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._asked: dict[str, tuple[int, float]] = {}

    def update(self) -> dict[str, float]:
        """For each prompt that awaits a person: when they saw it, or will be taken to have.

        In seconds since 1970. Call this at every change, and whenever a page catches up.
        """
        table, now, asked = self._table, time.time(), {}
        for id, prompt in table.state.awaited(bots=False).items():
            version, seen = self._asked.get(id, (table.version, now + LONGEST_LAG))
            person = table.state.seating.seats[prompt.question.seat].person
            behind = table.presence.is_behind(person, version)
            asked[id] = version, seen if behind else min(seen, now)
        self._asked = asked
        return {id: seen for id, (_, seen) in asked.items()}

    def forget(self) -> None:
        """Treat the open questions as new."""
        self._asked = {}
