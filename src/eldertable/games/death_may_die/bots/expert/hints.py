"""The expert's move with a reason: what it does better than the next best, in the same futures."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from eldertable.games.death_may_die.bots.expert.choosing import choose
from eldertable.games.death_may_die.bots.expert.evaluation import chance_to_win, weighed
from eldertable.games.death_may_die.bots.expert.features import Features, health_of_elder_one
from eldertable.games.death_may_die.bots.expert.playouts import Line, Playouts
from eldertable.games.death_may_die.bots.expert.roll_hints import about_the_roll
from eldertable.games.death_may_die.bots.expert.strength import strength_of
from eldertable.games.death_may_die.rules.dice import Reroll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.wording import DeathMayDieWording
from eldertable.kernel.chance import Seeded
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.state import Observation
from eldertable.packs.decks.valuation import REASONS
from eldertable.packs.language.grammar import sentence

Theme = tuple[str, ...]
"""The names of the features that one reason speaks for."""

_FUTURES = 12
_MOST_RIVALS = 3
_LONG = 50
_OFTEN = 0.25
_NOTABLE = 0.005
"""In log odds."""

_DANGER = ("risk of a death", "risk of early death", "risk to the last one", "share fallen")
_FIGHT = ("wounds ahead", "threat to deal with", "threat against health")
_BLOWS = ("elder one's health", "stages left", "time to strike", "blows to come")
_RITUAL = ("tasks", "errands", "sites", "delivery")
_HEALTH = ("health", "frailty", "frailty with strain")
_STRESS = ("room for stress", "strain")
_SANITY = (
    *("sanity lost", "nearness of madness", "sanity lacking", "sanity to spare"),
    "nearness of threshold",
)
_SKILLS = ("hits", "skills", "extra actions", "free runs", "range", "sneak")
_PLAIN: dict[Theme, str] = {
    ("turns left",): "leaves more time before the end of the Summoning track",
    ("cards",): "leaves the team with better cards",
    ("discovery ahead",): "is likelier to end in a Safe space, and so to find a Discovery",
    ("enemies", "health to cut through"): "does more to thin out the enemies",
    ("enemies near", "enemies near the weak"): "keeps further from what a Mythos card may send",
    ("enemies with others",): "leaves fewer enemies with teammates",
    ("fire", "afflictions", "hazards underfoot"): "keeps the team clearer of harmful tokens",
    ("way to a site", "ways from the sites"): "ends nearer to the ritual's next task",
    ("way to elder one",): "leaves the team nearer to {elder_one}",
    ("hunted",): "keeps further from {elder_one}, who cannot be hurt yet",
    ("its armour", "its escort"): "leaves {elder_one} less well guarded",
    _RITUAL: "gets further with disrupting the ritual",
    _FIGHT: "leaves fewer dice to face in the fight",
    _DANGER: "runs less risk of losing an investigator",
    _SKILLS: "leaves the team with more useful skills",
}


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
    rivals = _rivals(playouts, command, [*beaten, *map(Line, observation.moves)])
    labels = [_short(words.move(position, question, rival)) for rival in rivals]
    subject = "this leads to a turn that" if playouts.plans_turn else "this"
    for rival, label in zip(rivals.values(), labels, strict=True):
        if reason := _reason(mine, _Futures.of(playouts, rival), words):
            return command, f"Compared with “{label}”, {subject} {reason}."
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
    ends: list[DeathMayDiePosition]
    weights: Features
    """What each feature adds to the log odds, on average, where the game goes on."""

    @classmethod
    def of(cls, playouts: Playouts, line: Line) -> "_Futures":
        ends = [playouts.root.copy() for _ in range(_FUTURES)]
        for seed, position in enumerate(ends):
            playouts.play(position, line, seed)
        going = [weighed(end) for end in ends if not end.result and end.clockwise()]
        names = dict.fromkeys(name for features in going for name in features)
        means = {name: fmean(features.get(name, 0) for features in going) for name in names}
        return cls(ends, means)


def _reason(mine: _Futures, theirs: _Futures, words: DeathMayDieWording) -> str | None:
    def more(measure: Callable[[DeathMayDiePosition], float]) -> float:
        return fmean(map(measure, mine.ends)) - fmean(map(measure, theirs.ends))

    def gain(theme: Theme) -> float:
        return sum(mine.weights.get(name, 0) - theirs.weights.get(name, 0) for name in theme)

    elder_one = words.called(mine.ends[0].elder_one)
    if more(lambda position: bool(position.result and position.result.winners)) > 0:
        return f"is likelier to finish {elder_one} and win the game"
    if more(lambda position: bool(position.result and not position.result.winners)) < 0:
        return "is less likely to lose the game on the spot"
    if more(lambda position: position.disrupted) >= _OFTEN:
        return f"is likelier to disrupt the ritual now, so that {elder_one} can be hurt"
    if more(lambda position: position.disrupted) or not (mine.weights and theirs.weights):
        return None  # Their features are not weighed alike.
    reasons = {theme: text.format(elder_one=elder_one) for theme, text in _PLAIN.items()}
    reasons |= _counted(more, elder_one)
    theme = max(reasons, key=gain)
    return reasons[theme] if gain(theme) > _NOTABLE else None


def _counted(
    more: Callable[[Callable[[DeathMayDiePosition], float]], float], elder_one: str
) -> Iterator[tuple[Theme, str]]:
    """The reasons that come with a number, where the number bears them out."""

    def total(track: str) -> int:
        return round(more(lambda s: sum(getattr(board, track) for board in s.investigators)))

    if (dealt := round(-more(health_of_elder_one))) > 0:
        yield _BLOWS, f"deals about {count(dealt, 'more wound')} to {elder_one}"
    if (wounds := total("wounds")) < 0:
        yield _HEALTH, f"leaves the team about {count(-wounds, 'wound')} better off"
    if (stress := total("stress")) < 0:
        yield _STRESS, f"leaves about {-stress} more stress to spend on rerolls"
    if (sanity := total("sanity")) < 0:
        yield _SANITY, f"saves about {-sanity} sanity for the fights to come"
    elif sanity > 0:
        yield _SANITY, f"gives up about {sanity} spare sanity, on the way to skills and dice"
    hits = more(lambda s: sum(strength_of(s, board).hits for board in s.investigators))
    if hits >= 0.1:
        yield _SKILLS, f"adds about {hits:.1f} successes to an attack on {elder_one}"
