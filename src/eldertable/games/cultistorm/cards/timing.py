"""When in a round each word matters, so that one which comes too early or too late is refused."""

from collections.abc import Iterable
from dataclasses import replace

from eldertable.packs.language.context import Context, Need

STAGES = (
    *("setup", "start of round", "cultist", "terror", "preparation"),
    *("start of investigator phase", "investigator", "start of combat", "combat", "sealing"),
    "end of round",
)
_MOMENTS = [stage for stage in STAGES if stage.startswith(("setup", "start of", "end of"))]
"""These come once and are over, where a phase goes on."""

Stages = frozenset[str]


def span(first: str, last: str = "") -> Stages:
    return frozenset(STAGES[STAGES.index(first) : STAGES.index(last or first) + 1])


ALWAYS = frozenset(STAGES)
_ACTING = (
    *("use", "you support", "you are supported", "you gain knowledge"),
    *("search", "free moves", "free supports"),
    *("cannot move", "cannot support", "cannot be supported", "cannot trade"),
)
_FIGHTING = (
    *("gives", "demands", "cannot fight", "you fight an enemy", "you defeat an enemy"),
    *("ranged", "ignore cultist die", "ignore location symbol"),
)
OF_TOPICS: dict[str, Stages] = {
    **{moment: span(moment) for moment in _MOMENTS},
    **dict.fromkeys(("hand size", "pool dice"), span("preparation")),
    **dict.fromkeys(_ACTING, span("investigator")),
    **dict.fromkeys(("free rerolls", "cannot reroll"), span("investigator", "combat")),
    **dict.fromkeys(_FIGHTING, span("combat")),
    **dict.fromkeys(("you seal a location", "cannot seal"), span("sealing")),
}
"""Any other topic can come up at any time."""

FIGHT_AHEAD = Need("this round's fights are over by then")
DICE_KEPT = Need("all dice are handed in before the next fight")
POOL_OPEN = Need("the pool is rolled anew before anyone can take from it")
CULTIST_DICE_KEPT = Need("the Cultist dice are rolled anew before the next fight")
MOVES_MADE = Need("nobody has taken a Move action by then")
FIGHTS_MADE = Need("nobody has fought by then")
SUPPORT_OUT = Need("support is in play only from the Investigator Phase to the end of combat")

_MET_DURING = {
    FIGHT_AHEAD: span("setup", "combat"),
    DICE_KEPT: span("start of investigator phase", "combat"),
    POOL_OPEN: span("start of investigator phase", "investigator"),
    CULTIST_DICE_KEPT: span("terror", "combat"),
    MOVES_MADE: span("investigator", "end of round"),
    FIGHTS_MADE: span("combat", "end of round"),
    SUPPORT_OUT: span("investigator", "combat"),
    **{Need(stage): span(stage) for stage in STAGES},
}


def during(context: Context, stages: Stages) -> Context:
    """The same place, which is reached at some of those stages."""
    met = {need for need, when in _MET_DURING.items() if when & stages}
    return replace(context, offers=context.offers.difference(_MET_DURING) | met)


def stages_of(context: Context) -> Stages:
    return frozenset(stage for stage in STAGES if context.meets(Need(stage)))


def rest_of_round(stages: Iterable[str]) -> Stages:
    """What may be still to come of the round, for something that begins at one of those stages."""
    first = min(map(STAGES.index, stages), default=0)
    return frozenset(STAGES[first + (STAGES[first] in _MOMENTS) :])
