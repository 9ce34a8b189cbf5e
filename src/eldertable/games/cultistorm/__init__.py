"""Cultistorm: plan together, match the Cultists' symbols, and seal five Locations."""

from pathlib import Path
from typing import Any

from eldertable.bots.lazy import lazily
from eldertable.games.cultistorm.adjusting import ADJUSTING
from eldertable.games.cultistorm.adjusting import steps as adjusting
from eldertable.games.cultistorm.advice import ADVICE
from eldertable.games.cultistorm.bots.standard import standard
from eldertable.games.cultistorm.bots.teamwork import TEAMWORK
from eldertable.games.cultistorm.encoding import CultistormEncoding
from eldertable.games.cultistorm.lesson import LESSON
from eldertable.games.cultistorm.pack.building import LinkedBox
from eldertable.games.cultistorm.rules import (
    combat,
    cultists,
    endings,
    hands,
    insanity,
    investigators,
    old_ones,
    rounds,
    sealing,
    setup,
    talk,
    terror,
)
from eldertable.games.cultistorm.rules.actions import dice, items, support, trophies
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.wording import CultistormWording
from eldertable.games.cultistorm.verbs import base, decks
from eldertable.games.cultistorm.view import planning
from eldertable.games.cultistorm.view.components import components
from eldertable.games.cultistorm.view.table import view
from eldertable.kernel.events import Event
from eldertable.kernel.naming import defined_in
from eldertable.kernel.rules import Rules, Talk
from eldertable.kernel.steps import Step
from eldertable.packs import shared
from eldertable.packs.decks import order
from eldertable.packs.language.empty_questions import obvious_answer
from eldertable.packs.tools.design_tools import DesignTools

_STEPS: tuple[type[Step[Any]], ...] = defined_in(
    Step,
    *(setup, rounds, cultists, old_ones, terror, hands, investigators, combat, sealing),
    adjusting,
    *(dice, items, support, trophies, insanity, endings, base, decks),
)


class CultistormPack(LinkedBox):
    def design_tools(self) -> DesignTools:
        # Only designers need the workshop, so games do not wait for its import.
        from eldertable.games.cultistorm.workshop import DESIGN_TOOLS

        return DESIGN_TOOLS


RULES = Rules(
    id=CultistormPack.game_id,
    title="Cultistorm",
    blurb="Plan as one, lend each other your best cards, and seal five gates before the cult wins.",
    minutes=100,
    players=range(2, 6),
    usual_players=3,
    endings=("sealed", "insane", "great-old-one", "cultists", "final-act"),
    cooperative=True,
    options=setup.options,
    check=setup.check,
    packs=CultistormPack.pack_format(Path(__file__).with_name("starter")),
    position=CultistormPosition,
    steps=(*shared.STEPS, *_STEPS),
    events=(*shared.EVENTS, *defined_in(Event, events)),
    set_up=setup.set_up,
    view=view,
    same_view=True,
    redeal=order.redeal,
    components=components,
    obvious_answer=obvious_answer,
    wording=CultistormWording,
    advice=ADVICE,
    adjusting=ADJUSTING,
    encoding=CultistormEncoding,
    lesson=LESSON,
    strategies={"standard": standard, "expert": lazily(f"{__name__}.bots.expert", "expert")},
    planning=planning.PLANNING,
    talk=Talk(remarks=talk.remarks, say=talk.say, is_unlisted=talk.is_unlisted),
    teamwork=TEAMWORK,
)
