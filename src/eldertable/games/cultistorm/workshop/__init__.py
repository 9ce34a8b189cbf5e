"""For designers: a pack to start from, warnings, and trial games."""

from pathlib import Path

from eldertable.games.cultistorm.pack.vocabulary import COMMON
from eldertable.games.cultistorm.view.components import components_of
from eldertable.games.cultistorm.workshop.findings import CultistormObserver
from eldertable.games.cultistorm.workshop.forms import BLANKS, CAPTIONS, SEARCH_WORDS
from eldertable.games.cultistorm.workshop.lint import lint
from eldertable.games.cultistorm.workshop.trials import CultistormTrial
from eldertable.packs.tools.design_tools import DesignTools

DESIGN_TOOLS = DesignTools(
    template=Path(__file__).with_name("template"),
    names=COMMON,
    lint=lint,
    trial=CultistormTrial,
    components=components_of,
    blanks=BLANKS,
    captions=CAPTIONS,
    search_words=SEARCH_WORDS,
    naming_lists=("locations", "great_old_ones", "sects"),
    observer=CultistormObserver,
)
