"""For designers: a pack to start from, warnings, and trial games."""

from pathlib import Path

from eldertable.games.death_may_die.content.filters import FILTERS, RANKINGS
from eldertable.games.death_may_die.content.nouns import COMMON
from eldertable.games.death_may_die.workshop.misgivings import misgivings
from eldertable.games.death_may_die.workshop.rehearsal import StoryRehearsal
from eldertable.packs.kit import Kit
from eldertable.packs.terms import Names

KIT = Kit(
    template=Path(__file__).with_name("template"),
    names=Names({}, FILTERS, RANKINGS).adding(COMMON),
    misgivings=misgivings,
    rehearsal=StoryRehearsal,
)
