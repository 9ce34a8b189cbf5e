"""The expert's move with a reason: what that very move gains, found by playing it on copies."""

from collections.abc import Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.bots.expert.choosing import choose
from eldertable.games.death_may_die.bots.expert.evaluation import chance_to_win
from eldertable.games.death_may_die.bots.expert.gains import Gains
from eldertable.games.death_may_die.bots.expert.playouts import Line, Playouts
from eldertable.games.death_may_die.bots.expert.roll_hints import about_the_roll
from eldertable.games.death_may_die.bots.expert.strength import strength_of
from eldertable.games.death_may_die.rules import fight, wounds
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.dice import Reroll
from eldertable.games.death_may_die.rules.running import Running
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.wording import DeathMayDieWording
from eldertable.games.death_may_die.view.odds.rolls import figures_for
from eldertable.kernel.chance import Seeded
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.state import Observation
from eldertable.packs.decks.valuation import REASONS
from eldertable.packs.language.grammar import sentence

_FUTURES = 12
_MOST_RIVALS = 3
_LONG = 50
_CLEAR_LEAD = 4
"""Where luck goes both ways, a gain must show in so many more futures than its opposite."""
_WEIGHTY = 3.0
"""A Run that gains this much by itself is not explained by what it leads to."""
_AIMED = 4
"""What happens to the target of an attack is named before what follows from it."""
_AIMS = ("to kill", "to destroy", "to defeat this stage", "to pass")


def hint(observation: Observation, rng: Seeded, names: Sequence[str]) -> tuple[str, str]:
    """The expert's move, or its whole Run, and one sentence on why."""
    if not observation.moves:
        raise ValueError(f"Seat {observation.seat} has no move to choose now.")
    playouts, words = Playouts(observation), DeathMayDieWording(observation.game, names)
    position, question = playouts.root, playouts.question
    chance = min(0.99, max(0.01, chance_to_win(position)))
    standing = f"the team's chance to win is about {chance:.0%}"
    if len(observation.moves) == 1:
        return observation.moves[0], f"There is no other move, and {standing}."
    line, beaten = choose(observation, playouts, rng)
    if isinstance(question, Reroll):
        return line.move, about_the_roll(position, line.move, words)
    if reason := REASONS.get(line.move.partition(":")[0]):
        return line.move, sentence(reason)
    command, mine = playouts.command(line), _Futures.of(playouts, line)
    if reason := _on_its_own(playouts, line, mine, words):
        return command, reason
    rivals = _rivals(playouts, command, [*beaten, *map(Line, observation.moves)])
    labels = [_short(words.move(position, question, rival)) for rival in rivals]
    for rival, label in zip(rivals.values(), labels, strict=True):
        if claim := _claim(position, mine, _Futures.of(playouts, rival), words):
            return command, f"Compared with “{label}”, this {claim.words}."
    return command, f"No one thing sets this apart from “{labels[0]}”, and {standing}."


def _short(label: str) -> str:
    """A long label is a card's name and then its rules."""
    return (label if len(label) < _LONG else label.partition(": ")[0]).rstrip(".")


def _rivals(playouts: Playouts, chosen: str, lines: Sequence[Line]) -> dict[str, Line]:
    """The best of each kind, by command. Two Runs may be alike, where a Run and a Rest are not."""
    rivals: dict[str, tuple[str, Line]] = {}
    for line in lines:
        kind = line.move.partition(":")[0]
        if kind not in rivals and (command := playouts.command(line)) != chosen:
            rivals[kind] = command, line
        if len(rivals) == _MOST_RIVALS:
            break
    return dict(rivals.values())


class _Futures(NamedTuple):
    """How things may stand once a move is over, before the next action or attack."""

    ends: list[DeathMayDiePosition]
    sure: bool
    """No die, draw or further choice comes in between."""

    @classmethod
    def of(cls, playouts: Playouts, line: Line) -> "_Futures":
        lookahead = Lookahead(playouts.game.rules, playouts.root, playouts.question.seat)
        trial = lookahead.trial(playouts.command(line))
        asked = [prompt.question for prompt in trial.position.prompts]
        if trial.until in ("question", "end") and all(type(q) in (Act, fight.Fight) for q in asked):
            return cls([trial.position] * _FUTURES, True)
        ends = [playouts.root.copy() for _ in range(_FUTURES)]
        for seed, position in enumerate(ends):
            playouts.play(position, line, seed, one_move=True)
        return cls(ends, False)


class _Claim(NamedTuple):
    weight: float
    words: str
    """Such as "will raise Seals by 1", or with luck, "can kill Cultist 2"."""
    about: str


def _claim(
    root: DeathMayDiePosition,
    mine: _Futures,
    theirs: _Futures | None,
    words: DeathMayDieWording,
    target: str | None = None,
) -> _Claim | None:
    """The chief gain over another move, or else over how things stand now."""
    others = theirs.ends if theirs else [root] * _FUTURES
    sure, found = mine.sure and (theirs is None or theirs.sure), []
    pairs = list(zip(mine.ends, others, strict=True))[: 1 if sure else None]
    gains = Gains(root, root.prompts[0].question.seat, words, compared=theirs is not None)
    for weight, measure, text, about in gains.among([*others, *mine.ends]):
        changes = [measure(end) - measure(other) for end, other in pairs]
        better, worse = [n for n in changes if n > 0], [n for n in changes if n < 0]
        if sum(changes) > 0 and (not worse or len(better) - len(worse) >= _CLEAR_LEAD):
            said = text if isinstance(text, str) else text(median_low(better))
            found.append(
                (weight * fmean(changes) * (_AIMED if about == target else 1), said, about)
            )
    if not found:
        return None
    (weight, said, about), *rest = sorted(found, reverse=True)
    also = [text for _, text, subject in rest if sure and not (about and subject == about)]
    return _Claim(weight, f"{'will' if sure else 'can'} {' and '.join([said, *also[:1]])}", about)


def _on_its_own(
    playouts: Playouts, line: Line, mine: _Futures, words: DeathMayDieWording
) -> str | None:
    """The reason for a move that needs no other beside it to show its worth."""
    root, (verb, _, thing) = playouts.root, line.move.partition(":")
    seat = playouts.question.seat
    if verb == "face":
        dice = count(sum(fight.attack_dice(root, thing, seat)), "die", "dice")
        room = wounds.stress_room(root, seat)
        rerolls = f"while you have {room} stress to spend on rerolls" if room else "sooner or later"
        return f"{words.called(thing)} has {dice} to attack with, which you must face {rerolls}."
    if verb == "level":
        return _about_the_level(root, seat, thing, mine.ends[0], words)
    if verb == "rest" and any(healed := wounds.healing(line.move)):
        parts = [count(healed[1], "wound")] * bool(healed[1])
        parts += [f"{healed[0]} stress, to spend on rerolls"] * bool(healed[0])
        return f"This heals {' and '.join(parts)}."
    if not isinstance(playouts.question, Act | Running | fight.Fight):
        return None
    claim = _claim(root, mine, None, words, thing if verb == "attack" else None)
    running = verb in ("run", "stop") and not (claim and claim.weight >= _WEIGHTY)
    if running and mine.sure and (work := _work_on_arrival(playouts, line, mine.ends[0], words)):
        return work
    return claim and f"This {claim.words}{_odds(root, line.move, claim)}."


def _odds(position: DeathMayDiePosition, move: str, claim: _Claim) -> str:
    """Of the move's own roll, where that is aimed at what the claim is about."""
    if not (move.startswith("action:") or move == f"attack:{claim.about}"):
        return ""
    for figure in figures_for(position, move):
        if figure.label in _AIMS and figure.value >= 0.01:
            said = claim.words.startswith(figure.label.replace("to", "can", 1))
            return f" ({figure.value:.0%}{'' if said else f' {figure.label},'} before any reroll)"
    return ""


def _work_on_arrival(
    playouts: Playouts, line: Line, end: DeathMayDiePosition, words: DeathMayDieWording
) -> str | None:
    if not end.prompts or not isinstance(question := end.prompts[0].question, Act):
        return None
    move = line.repeated if line.repeated in end.prompts[0].moves else playouts.standard(end)
    verb, _, thing = move.partition(":")
    if verb == "attack":
        work = f"attack {words.called(thing)}"
    elif verb == "action":
        work = f"take the action {end.pairing.actions[move].name}"
    elif verb in ("rest", "trade"):
        work = verb
    else:
        return None
    if move in playouts.root.prompts[0].moves:
        return None  # It needs no Run.
    return f"From {words.place(end.investigators[question.seat].space)} you can then {work}."


def _about_the_level(
    root: DeathMayDiePosition,
    seat: int,
    skill: str,
    end: DeathMayDiePosition,
    words: DeathMayDieWording,
) -> str:
    level = root.skill_levels(seat)[skill] + 1
    before = root.investigators[seat]
    after = replace(before, levels=end.investigators[seat].levels)
    was, now = strength_of(root, before), strength_of(root, after)
    elder_one = words.called(root.elder_one)
    if (hits := now.hits - was.hits) >= 0.1:
        return f"This adds about {hits:.1f} successes to an attack on {elder_one}."
    if (saved := was.wounds - now.wounds) >= 0.1:
        return f"This takes about {saved:.1f} wounds off each attack by {elder_one}."
    return f"This takes {words.called(skill)} to level {level}."
