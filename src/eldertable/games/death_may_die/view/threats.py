"""What can lose the game now. Every view lists it, so it must be cheap."""

from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.pairing import Pairing
from eldertable.games.death_may_die.rules import dice, elder_one, fight, sanity, tokens, wounds
from eldertable.games.death_may_die.rules.drawing import MYTHOS, ReshuffleMythos
from eldertable.games.death_may_die.rules.turn import SYMBOLS_TO_ADVANCE
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.view.trials import FixedChance, play_out
from eldertable.kernel.plugins.threats import Threat
from eldertable.packs.decks.order import could_be_next
from eldertable.packs.language.effects import changes_within

Ranked = tuple[bool, float, Threat]
"""Whether it is urgent, and how near it is, up to 1."""

_TRACK = (
    f"Every {SYMBOLS_TO_ADVANCE} Summoning symbols advance it, and at its last space all is lost. "
    "The count of turns supposes a symbol in each. Some cards can hurry it."
)
_TRACK_DUE = "It runs out at the end of this turn, and all is lost unless the Elder One is slain."


def threats(position: DeathMayDiePosition) -> list[Threat]:
    """The nearest first."""
    if position.result:
        return []
    standing = position.clockwise()
    ranked = [*_next_stage(position), _track(position)]
    if position.summoned and len(standing) > 1:
        ranked.append(_team(position, len(standing)))
    elif standing:
        ranked += [_wounds(position, standing), _sanity(position, standing)]
    return [threat for _, _, threat in sorted(ranked, key=itemgetter(0, 1), reverse=True)]


def turns_left(position: DeathMayDiePosition) -> int:
    """The fewest until the track runs out, this one included, with one symbol drawn in each."""
    advances = position.pack.numbers.track_spaces - position.track
    to_draw = position.phase in ("setup", "actions") and not _next_is_known_quiet(position)
    lacking = max(0, SYMBOLS_TO_ADVANCE - _symbols(position) - to_draw)
    return 1 + lacking + SYMBOLS_TO_ADVANCE * (advances - 1)


def _next_is_known_quiet(position: DeathMayDiePosition) -> bool:
    if not position.placed:
        return False
    return position.pack.summoning.isdisjoint(could_be_next(position, MYTHOS, position.mythos_deck))


def _symbols(position: DeathMayDiePosition) -> int:
    """Toward the next advance. While one resolves, the symbols that caused it still show."""
    drawn = position.symbols_drawn
    pending = (step for prompt in position.prompts for step in prompt.rest)
    spent = drawn >= SYMBOLS_TO_ADVANCE and any(isinstance(s, ReshuffleMythos) for s in pending)
    return 0 if spent else drawn


def _sure_to_advance(position: DeathMayDiePosition) -> bool:
    deck = could_be_next(position, MYTHOS, position.mythos_deck)
    deck = deck if position.phase == "actions" else []
    to_come = bool(deck) and all(card in position.pack.summoning for card in deck)
    return _symbols(position) + to_come >= SYMBOLS_TO_ADVANCE


def _track(position: DeathMayDiePosition) -> Ranked:
    last, left = position.pack.numbers.track_spaces, turns_left(position)
    due = left == 1 and _sure_to_advance(position)
    threat = Threat(
        ending="track",
        name="Summoning track",
        text=_TRACK_DUE if due else _TRACK,
        cause="advancing",
        count=position.track,
        loses_at=last,
        left=left,
        estimated=not due,
        unit="turn",
        urgent=left == 1,
    )
    return threat.urgent, 1 - (left - 1) / (SYMBOLS_TO_ADVANCE * (last - 1)), threat


def _next_stage(position: DeathMayDiePosition) -> list[Ranked]:
    """A stage that advances the track as it is revealed can turn a good blow into the last."""
    if not (position.summoned and position.stage + 1 in _advancing_stages(position.pairing)):
        return []
    trial = position.copy()
    trial.chance = FixedChance((), iter(()))
    if position.elder_one not in trial.enemies:
        return []
    elder_one.defeat_stage(trial, "attack")
    play_out(trial, ())
    if not (trial.result and trial.result.ending == "track"):
        return []
    card = trial.revealed_stages[-1]
    threat = Threat(
        ending="track",
        name=f"Defeating stage {position.stage}",
        text=f"That reveals {card.name}, which advances the track to its last space.",
        cause=card.key,
        urgent=position.disrupted,
    )
    return [(threat.urgent, 1, threat)]


@lru_cache(maxsize=64)
def _advancing_stages(pairing: Pairing) -> frozenset[int]:
    stages = enumerate(pairing.elder_one.stages, 1)
    return frozenset(
        number
        for number, stage in stages
        if any(change.what is What.SUMMONING_TRACK for change in changes_within(stage.reveal))
    )


def _team(position: DeathMayDiePosition, standing: int) -> Ranked:
    everyone = len(position.investigators)
    threat = Threat(
        ending="all-eliminated",
        name="Fallen investigators",
        text="All is lost when every investigator is dead or mad.",
        cause="elimination",
        count=everyone - standing,
        loses_at=everyone,
    )
    return False, 1 - standing / everyone, threat


def _wounds(position: DeathMayDiePosition, standing: list[int]) -> Ranked:
    """Of whoever is in danger from this turn's fight and Fire, or else is hurt the worst."""
    team, fatal, seat = position.investigators, position.pack.numbers.fatal_wounds, position.active
    urgent = seat in standing and _dice_ahead(position) >= wounds.health_left(position, seat)
    if not urgent:
        seat = max(standing, key=lambda seat: team[seat].wounds)
    _, near, threat = _fall(position, seat, "wounds", team[seat].wounds, fatal, urgent)
    if urgent:
        text = f"{threat.text} The dice that are still to come in this turn could be enough."
        threat = replace(threat, text=text, left=1, estimated=True)
    return urgent, near, threat


def _dice_ahead(position: DeathMayDiePosition) -> int:
    """Those of the Fire that the active investigator carries, and of the enemies at hand."""
    seat = position.active
    total = tokens.fire_on(position, seat)
    if position.roll and position.roll.kind == "enemy-attack" and position.roll.seat == seat:
        total += len(position.roll.dice)
    for enemy in yet_to_attack(position, position.investigators[seat].space):
        printed = fight.attack_dice(position, enemy, seat)
        roll = Roll("fight", seat, "enemy-attack", enemy)
        total += sum(dice.dice_for(position, roll, printed.black, printed.green))
    return total


def yet_to_attack(position: DeathMayDiePosition, space: str) -> list[str]:
    if position.phase in ("actions", "mythos"):
        return position.enemies_at(space)
    for prompt in position.prompts:
        for step in (prompt.question, *prompt.rest):
            if isinstance(step, fight.Fight):
                done = step.have_attacked(position)
                return [enemy for enemy in position.enemies_at(space) if enemy not in done]
    return []


def _sanity(position: DeathMayDiePosition, standing: list[int]) -> Ranked:
    team, madness = position.investigators, position.pack.numbers.madness_at
    seat = max(standing, key=lambda seat: team[seat].sanity)
    urgent = sanity.next_stop(position, seat) == madness
    return _fall(position, seat, "sanity", team[seat].sanity, madness, urgent)


def _fall(
    position: DeathMayDiePosition, seat: int, track: str, count: int, loses_at: int, urgent: bool
) -> Ranked:
    name, fall = (
        position.pack.names[position.id_of(seat)],
        "dies" if track == "wounds" else "goes mad",
    )
    if position.summoned:
        ending, text = "all-eliminated", f"All is lost if {name}, the last one standing, {fall}."
    else:
        ending, text = "early-death", f"All is lost if anyone {fall} before the Elder One comes."
    threat = Threat(
        ending=ending,
        name=f"{name}'s {'wounds' if track == 'wounds' else 'lost sanity'}",
        text=text,
        cause=track,
        count=count,
        loses_at=loses_at,
        unit="turn",
        urgent=urgent,
    )
    # The track always comes, so a fall that is not halfway there ranks below it.
    come = count / loses_at
    return urgent, come if come >= 0.5 else come - 1, threat
