"""What an investigator's skills and cards come to, in a duel with the Elder One."""

from functools import lru_cache
from typing import NamedTuple

from eldertable.games.death_may_die.bot import gear
from eldertable.games.death_may_die.bot.outlook import Outlook
from eldertable.games.death_may_die.content.pack import BoxSet
from eldertable.games.death_may_die.pieces import Enemy, Held, Investigator
from eldertable.games.death_may_die.rules import actions, dice, running
from eldertable.games.death_may_die.state import Story
from eldertable.kernel.chance import Chance


class Prowess(NamedTuple):
    hits: float
    """Of one attack."""
    actions: int
    free_runs: int
    stride: int
    range: int
    sneak: int
    wounds: float
    """What one attack by the Elder One deals."""
    tentacles: float
    skills: float
    """Their usual worth, in the standard bot's points."""
    cards: float


def prowess_of(state: Story, board: Investigator) -> Prowess:
    cards = tuple([held.card for held in board.cards])
    story = (state.episode, state.elder_one, state.mode, max(2, state.stage))
    return _duel(state.pack, story, board.id, board.insanity, board.levels, board.bonus_dice, cards)


@lru_cache(maxsize=8192)
def _duel(
    pack: BoxSet,
    story: tuple[str, str, str, int],
    id: str,
    insanity: str,
    levels: tuple[int, ...],
    bonus_dice: int,
    cards: tuple[str, ...],
) -> Prowess:
    """The two are alone on the map and both are hurt, as they are for most of such a fight."""
    episode, elder_one, mode, stage = story
    pairing = pack.pairings[episode, elder_one]
    space = pairing.episode.start.id
    board = Investigator(id=id, space=space, insanity=insanity, levels=levels, wounds=1)
    board.bonus_dice, board.cards = bonus_dice, tuple(map(Held, cards))
    state = Story(
        chance=Chance(),
        pack=pack,
        episode=episode,
        elder_one=elder_one,
        mode=mode,
        stage=stage,
        disrupted=True,
        investigators=[board],
        enemies={elder_one: Enemy(elder_one, space, 1)},
        counters={id: counter.start for id, counter in pairing.counters.items()},
        mythos_deck=[],
        discovery_deck=[],
        active=0,
    )
    outlook, run = Outlook(state, 0), running.new_run(state, 0)
    threat = outlook.threat(elder_one)
    skills = zip(pack.investigators[id].skill_keys, levels, strict=True)
    return Prowess(
        hits=max(0.1, outlook.odds("attack", elder_one, dice.STANDARD_DICE, 0).successes),
        actions=max(1, actions.actions_left(state)),
        free_runs=actions.free_runs_left(state),
        stride=max(1, run.spaces),
        range=max(0, state.bonus("range", 0)),
        sneak=run.sneaks,
        wounds=threat.successes,
        tentacles=threat.tentacles,
        skills=sum(gear.skill_worth(pack, skill, level) for skill, level in skills),
        cards=sum(gear.card_worth(state, 0, card) for card in cards),
    )
