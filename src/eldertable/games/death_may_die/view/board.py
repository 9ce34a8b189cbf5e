"""What the table shows. Everyone sees the same, but for the cards that a seat has looked at."""

from functools import lru_cache

from msgspec import Struct

from eldertable.games.death_may_die.cards.models import Colour
from eldertable.games.death_may_die.cards.numbers import RollKind
from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.games.death_may_die.rules import (
    actions,
    dice,
    enemies,
    fight,
    free_actions,
    running,
    sanity,
    tokens,
)
from eldertable.games.death_may_die.rules.attack import HitMore
from eldertable.games.death_may_die.rules.paths import Travel
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.games.death_may_die.state.pieces import Die, Fate
from eldertable.games.death_may_die.state.position import DeathMayDiePosition, Phase
from eldertable.games.death_may_die.view.threats import threats
from eldertable.kernel.plugins.threats import Threat
from eldertable.packs.decks.order import known_to
from eldertable.packs.decks.view import DecksView, decks_view
from eldertable.packs.language.conditions import Comparison
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Stat


class HeldView(Struct):
    card: str
    wounds: int
    marks: int


class SkillView(Struct):
    skill: str
    level: int
    earned: int
    """The rest of the level is lent by cards."""
    marks: int


class InvestigatorView(Struct):
    id: str
    space: str
    wounds: int
    stress: int
    sanity: int
    next_stop: int
    """Where a loss of sanity stops: the next threshold, or else madness."""
    thresholds: int
    bonus_dice: int
    fire: int
    skills: list[SkillView]
    insanity: str
    insanity_marks: int
    partner: int | None
    cards: list[HeldView]
    fate: Fate | None


class EnemyView(Struct):
    id: str
    kind: str
    space: str
    wounds: int
    health: int
    black_dice: int
    green_dice: int
    follows: bool
    """It would follow the active investigator."""


class TokenView(Struct):
    id: str
    kind: str
    space: str | None
    carrier: int | None
    wounds: int
    bars: str | None


class RollView(Struct):
    source: str
    seat: int
    kind: RollKind
    it: str | None
    need: int | None
    dice: tuple[Die, ...]
    successes: int
    elder_signs: int
    tentacles: int
    free_rerolls: int


class RunView(Struct):
    """The Run under way, or else the one that the active investigator could begin."""

    runner: int
    spaces: int
    sneaks: int
    begun: bool


class Progress(Struct):
    """One part of the ritual's condition, which is met when `have` is within `bound` of `need`."""

    text: str
    counts: str | None
    """What `have` is a number of, if it counts pieces: "Bells in the Nave"."""
    have: int
    bound: str
    need: int
    met: bool


class View(Struct, omit_defaults=True):
    episode: str
    elder_one: str
    mode: str
    turn: int
    active: int
    phase: Phase
    actions_left: int
    free_runs: int
    run: RunView
    mover: str | None
    """The piece whose path is being chosen."""
    exits: dict[str, tuple[str, ...]]
    """Where one step leads from each space, with the locks as they are."""
    investigators: list[InvestigatorView]
    enemies: list[EnemyView]
    tokens: list[TokenView]
    fire_reserve: int
    face_down: dict[str, list[str]]
    """What the face-down tokens of each kind may still turn out to be, sorted."""
    counters: dict[str, int]
    track: int
    stage: int
    disrupted: bool
    ritual: list[Progress]
    mythos_deck: int
    mythos_discards: tuple[str, ...]
    summoning_symbols: int
    symbols_drawn: int
    """Those in the discards, and on any card that is bound for them."""
    discovery_deck: int
    resolving: tuple[str, ...]
    roll: RollView | None
    targets: tuple[str, ...]
    """While further targets are being named, those that already take every hit."""
    threats: list[Threat]
    moved_gates: dict[Colour, str] = {}
    """The space of each Gate that the players have moved by hand."""
    decks: DecksView | None = None
    free_actions: dict[str, int] = {}
    """How many of each action but the Run are still free, by its name."""


def view(position: DeathMayDiePosition, seat: int | None) -> View:
    position = known_to(position, seat)
    asked = position.prompts[0].question if position.prompts else None
    acting = position.phase not in ("setup", "end-of-turn")
    return View(
        episode=position.episode,
        elder_one=position.elder_one,
        mode=position.mode,
        turn=position.turn,
        active=position.active,
        phase=position.phase,
        actions_left=actions.actions_left(position) if acting else 0,
        free_runs=actions.free_runs_left(position) if acting else 0,
        free_actions=free_actions.by_name(position) if acting else {},
        run=_run(position, asked),
        mover=asked.mover if isinstance(asked, Travel) else None,
        exits=dict(position.graph.adjacent),
        investigators=[_investigator(position, s) for s in range(len(position.investigators))],
        enemies=[_enemy(position, figure) for figure in position.enemies],
        tokens=[
            TokenView(id, token.kind, token.space, token.carrier, token.wounds, token.bars)
            for id, token in position.tokens.items()
        ],
        fire_reserve=tokens.fire_in_reserve(position),
        face_down={kind: sorted(unseen) for kind, unseen in position.face_down.items()},
        counters=dict(position.counters),
        track=position.track,
        stage=position.stage,
        disrupted=position.disrupted,
        ritual=_ritual(position),
        mythos_deck=len(position.mythos_deck),
        mythos_discards=position.mythos_discards,
        summoning_symbols=position.summoning_symbols,
        symbols_drawn=position.symbols_drawn,
        discovery_deck=len(position.discovery_deck),
        resolving=position.resolving,
        roll=_roll(position),
        targets=asked.chosen if isinstance(asked, HitMore) else (),
        threats=threats(position),
        moved_gates=dict(position.moved_gates),
        decks=decks_view(position),
    )


def _investigator(position: DeathMayDiePosition, seat: int) -> InvestigatorView:
    board = position.investigators[seat]
    earned = dict(zip(position.pack.investigators[board.id].skill_keys, board.levels, strict=True))
    insanity = position.pack.insanities[board.insanity].key

    def marks(card: str) -> int:
        return position.marks.get(position.marks_key(Scope(card, seat)), 0) if position.marks else 0

    return InvestigatorView(
        id=board.id,
        space=board.space,
        wounds=board.wounds,
        stress=board.stress,
        sanity=board.sanity,
        next_stop=sanity.next_stop(position, seat),
        thresholds=board.thresholds,
        bonus_dice=board.bonus_dice,
        fire=tokens.fire_on(position, seat),
        skills=[
            SkillView(skill, level, earned.get(skill, 0), marks(skill))
            for skill, level in position.skill_levels(seat).items()
        ],
        insanity=insanity,
        insanity_marks=marks(insanity),
        partner=board.partner,
        cards=[HeldView(held.card, held.wounds, marks(held.card)) for held in board.cards],
        fate=board.fate,
    )


def _enemy(position: DeathMayDiePosition, figure: str) -> EnemyView:
    enemy, printed = position.enemies[figure], fight.attack_dice(position, figure, position.active)
    health = enemies.health(position, figure) or 0
    follows = not position.cannot("be followed", position.active, figure)
    return EnemyView(
        figure, enemy.kind, enemy.space, enemy.wounds, health, printed.black, printed.green, follows
    )


def _run(position: DeathMayDiePosition, asked: object) -> RunView:
    under_way = asked.running if isinstance(asked, Leave) else asked
    run = (
        under_way if isinstance(under_way, Running) else running.new_run(position, position.active)
    )
    return RunView(run.runner, run.spaces, run.sneaks, begun=run is under_way)


def _ritual(position: DeathMayDiePosition) -> list[Progress]:
    scope = Scope(position.pairing.episode.key, position.active)
    return [
        Progress(
            text,
            counts,
            part.quantity.value(position, scope),
            part.bound,
            part.amount.signed(position, scope),
            part.holds(position, scope),
        )
        for part, text, counts in _ritual_parts(position.pairing)
    ]


@lru_cache(maxsize=64)
def _ritual_parts(pairing: Pairing) -> list[tuple[Comparison, str, str | None]]:
    return [
        (
            part,
            part.text(),
            None if isinstance(part.quantity.of, Stat) else part.quantity.counted(2),
        )
        for part in pairing.episode.disrupted_when.comparisons()
    ]


def _roll(position: DeathMayDiePosition) -> RollView | None:
    roll = position.roll
    if roll is None:
        return None
    free = dice.free_rerolls(position, roll)
    results = dice.tally(position, roll)
    return RollView(
        roll.source, roll.seat, roll.kind, roll.it, roll.need, roll.dice, *results, free
    )
