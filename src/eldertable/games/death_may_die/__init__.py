"""Cthulhu: Death May Die: disrupt the ritual, then kill the Elder One."""

from pathlib import Path
from typing import Any

from eldertable.bots.lazy import lazily
from eldertable.games.death_may_die.adjusting import ADJUSTING
from eldertable.games.death_may_die.adjusting import steps as adjusting
from eldertable.games.death_may_die.advice import ADVICE
from eldertable.games.death_may_die.bots.standard import standard
from eldertable.games.death_may_die.encoding import DeathMayDieEncoding
from eldertable.games.death_may_die.lesson import LESSON
from eldertable.games.death_may_die.pack.building import LinkedBoxSet
from eldertable.games.death_may_die.rules import (
    actions,
    attack,
    converting,
    dice,
    drawing,
    elder_one,
    endings,
    enemies,
    fight,
    paths,
    running,
    sanity,
    settling,
    setup,
    tokens,
    trade,
    turn,
    wounds,
)
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.wording import DeathMayDieWording
from eldertable.games.death_may_die.verbs import rolls
from eldertable.games.death_may_die.view.board import view
from eldertable.games.death_may_die.view.components import components
from eldertable.games.death_may_die.view.empty_questions import obvious_answer
from eldertable.kernel.events import Event
from eldertable.kernel.naming import defined_in
from eldertable.kernel.rules import Rules
from eldertable.kernel.steps import Step
from eldertable.packs import shared
from eldertable.packs.decks import order
from eldertable.packs.tools.design_tools import DesignTools

_STEPS: tuple[type[Step[Any]], ...] = defined_in(
    Step,
    *(setup, turn, actions, running, paths, attack, trade, dice, rolls, wounds, sanity),
    *(adjusting, converting, drawing, fight, enemies, tokens, elder_one, endings, settling),
)


class DeathMayDiePack(LinkedBoxSet):
    def design_tools(self) -> DesignTools:
        # Only designers need the workshop, so games do not wait for its import.
        from eldertable.games.death_may_die.workshop import DESIGN_TOOLS

        return DESIGN_TOOLS


RULES = Rules(
    id=DeathMayDiePack.game_id,
    title="Cthulhu: Death May Die",
    blurb="Break the ritual together, then kill what it called. Madness is your best weapon.",
    minutes=90,
    players=setup.PLAYERS,
    usual_players=3,
    endings=("elder-one-slain", "early-death", "all-eliminated", "track"),
    cooperative=True,
    options=setup.options,
    check=setup.check,
    packs=DeathMayDiePack.pack_format(Path(__file__).with_name("starter")),
    position=DeathMayDiePosition,
    steps=(*shared.STEPS, *_STEPS),
    events=(*shared.EVENTS, *defined_in(Event, events)),
    set_up=setup.set_up,
    view=view,
    same_view=True,
    redeal=order.redeal,
    components=components,
    obvious_answer=obvious_answer,
    wording=DeathMayDieWording,
    advice=ADVICE,
    adjusting=ADJUSTING,
    encoding=DeathMayDieEncoding,
    lesson=LESSON,
    strategies={"standard": standard, "expert": lazily(f"{__name__}.bots.expert", "expert")},
)
