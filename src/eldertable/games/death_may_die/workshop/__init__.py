"""For designers: a pack to start from, warnings, and trial games."""

from pathlib import Path

from eldertable.games.death_may_die.pack.language import NAMES
from eldertable.games.death_may_die.view.components import components_of
from eldertable.games.death_may_die.workshop.findings import DeathMayDieObserver
from eldertable.games.death_may_die.workshop.forms import BLANKS, CAPTIONS, ONLY_UNDER, SEARCH_WORDS
from eldertable.games.death_may_die.workshop.lint import lint
from eldertable.games.death_may_die.workshop.sketching import sketch_map
from eldertable.games.death_may_die.workshop.trials import DeathMayDieTrial
from eldertable.packs.tools.design_tools import DesignTools

DESIGN_TOOLS = DesignTools(
    template=Path(__file__).with_name("template"),
    names=NAMES,
    lint=lint,
    trial=DeathMayDieTrial,
    components=components_of,
    blanks=BLANKS,
    captions=CAPTIONS,
    search_words=SEARCH_WORDS,
    only_under=ONLY_UNDER,
    naming_lists=("skills", "investigators"),
    sketch_map=sketch_map,
    observer=DeathMayDieObserver,
)
