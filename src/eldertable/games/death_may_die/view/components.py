"""Every card, map and number of a pack, for the client. None of it changes in play."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.layout import Room
from eldertable.games.death_may_die.cards.pairing import passages
from eldertable.games.death_may_die.pack.card_text import rules_text
from eldertable.games.death_may_die.rules.actions import ACTIONS
from eldertable.games.death_may_die.rules.turn import SYMBOLS_TO_ADVANCE
from eldertable.kernel.game import Game
from eldertable.kernel.naming import tag
from eldertable.packs.art.casting import Role, at_stage, cast
from eldertable.packs.art.words import Art
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.selectors import Selector
from eldertable.packs.model import Card, written_on
from eldertable.packs.paragraphs import Paragraph, own_text_of


class CardFace(Struct, omit_defaults=True):
    id: str
    type: str
    """Such as `mythos`, `enemy-kind`, `stage` or `companion`."""
    name: str
    flavour: str
    icon: str
    rules: list[Paragraph]
    own_text: str = ""
    """The author's words, which are shown before the rules."""
    health: int | None = None
    dice: tuple[int, int] | None = None
    """Black and green."""
    supply: int | None = None
    summoning: bool = False
    figure: bool = False
    phases: tuple[str, ...] = ()
    start: int = 0
    """Of a counter."""
    limit: int | None = None
    """Of a counter whose pack gives it a `max`."""
    hides: tuple[str, ...] = ()
    """The kinds of token that those of a face-down kind turn out to be."""
    sides: tuple[str, ...] = ()
    """The keys of a Discovery card's sides, or of a side's other side."""
    picture: str = ""
    """A key of `Components.pictures`."""
    art: Art | None = None
    story: str = ""
    """Of a stage or an insanity."""


class SpaceFace(Struct):
    id: str
    name: str
    flavour: str
    icon: str
    at: tuple[int, int]
    size: tuple[int, int]
    floor: models.Floor
    gates: tuple[models.Colour, ...]
    staircase: str | None
    tunnel: str | None
    art: Art | None
    picture: str
    """A key of `Components.pictures`, or empty."""
    holds: list[str]
    """The kind of each piece that starts here."""


class BackgroundFace(Struct):
    picture: str
    at: tuple[int, int]
    size: tuple[int, int] | None


class BoxFace(Struct):
    """Its lists hold keys of `Components.cards`."""

    card: str
    story: str
    victory: str
    defeat: str
    kinds: dict[str, str]
    """The card of each kind of enemy, token and counter, by the id that views use."""
    mythos: list[str]


class EpisodeFace(BoxFace):
    goal: str
    start: str
    spaces: list[SpaceFace]
    passages: list[tuple[str, str]]
    background: BackgroundFace | None
    actions: list[str]
    actions_on: dict[str, list[str]]
    """For each kind of token, the actions that speak of it."""
    discoveries: list[str]


class ElderOneFace(BoxFace):
    stages: list[str]


class InvestigatorFace(Struct):
    card: str
    title: str
    skills: tuple[str, ...]


class Tracks(Struct):
    black_die: tuple[str, ...]
    green_die: tuple[str, ...]
    max_stress: int
    fatal_wounds: int
    thresholds: tuple[int, ...]
    green_dice_at: tuple[int, ...]
    madness_at: int
    track_spaces: int
    first_red_space: int
    fire_tokens: int
    actions: int
    max_level: int
    symbols_to_advance: int


class Components(Struct):
    name: str
    numbers: Tracks
    cards: dict[str, CardFace]
    investigators: dict[str, InvestigatorFace]
    episodes: dict[str, EpisodeFace]
    elder_ones: dict[str, ElderOneFace]
    modes: dict[str, str]
    pictures: dict[str, str]
    """Data URLs."""


def components(game: Game) -> Components:
    pack = BoxSet.of(game)
    return components_of(pack, [*pack.cards.values()])


def components_of(pack: BoxSet, shown: Sequence[Card]) -> Components:
    """A map is left out unless its episode and all its spaces are shown."""
    art, keys = _art(pack), {card.key for card in shown}
    cards = {
        card.key: _face(card, art.get(card.key))
        for card in shown
        if not isinstance(card, models.Space)
    }
    # An Elder One's own picture wins over the drawing at each stage.
    for elder_one in pack.elder_ones.values():
        for stage in elder_one.stages:
            if stage.key in cards and not stage.picture and not stage.art:
                cards[stage.key].picture = elder_one.picture
    return Components(
        name=pack.contents.name,
        numbers=Tracks(
            **dict(pack.numbers),
            actions=ACTIONS,
            max_level=models.MAX_LEVEL,
            symbols_to_advance=SYMBOLS_TO_ADVANCE,
        ),
        cards=cards,
        investigators={
            id: InvestigatorFace(card.key, card.title, card.skill_keys)
            for id, card in pack.investigators.items()
            if card.key in keys
        },
        episodes={
            id: _episode(episode, pack.rooms(id), art, keys)
            for id, episode in pack.episodes.items()
            if episode.spaces and keys.issuperset(_keys([episode, *episode.spaces]))
        },
        elder_ones={
            id: ElderOneFace(*_box(box, keys), stages=_keys(box.stages))
            for id, box in pack.elder_ones.items()
            if box.key in keys
        },
        modes={id: mode.key for id, mode in pack.modes.items()},
        pictures=pack.pictures,
    )


def _keys(listed: Iterable[Card]) -> list[str]:
    return [card.key for card in listed]


_ROLES: dict[type[Card], Role] = {
    models.Space: "room",
    models.Episode: "scene",
    models.Mythos: "omen",
    models.Discovery: "still-life",
    models.Side: "relic",
    models.TokenKind: "relic",
    models.Counter: "relic",
    models.Insanity: "obsession",
    models.Skill: "badge",
    models.Mode: "badge",
    models.EpisodeAction: "deed",
}


def role_of(card: Card) -> Role | None:
    match card:
        case models.InvestigatorCard():
            return "investigator"
        case models.ElderOne():
            return "god"
        case models.EnemyKind():
            return "monster"
        case models.TokenKind(figure=True):
            return "townsfolk"
        case models.Side(type="companion", icon="person" | "medal" | ""):
            return "investigator"
        case models.Side(type="companion"):
            return "deed"
        case models.Side(type="condition"):
            return "affliction"
    return next((role for kind, role in _ROLES.items() if isinstance(card, kind)), None)


def _art(pack: BoxSet) -> dict[str, Art]:
    art = cast(pack.cards.values(), role_of)
    for elder_one in pack.elder_ones.values():
        for number, stage in enumerate(elder_one.stages, 1):
            art[stage.key] = at_stage(art[elder_one.key], stage, number)
    return art


_UNLIMITED = models.Counter.model_fields["max"].default


def _face(card: Card, art: Art | None) -> CardFace:
    face = CardFace(
        card.id, tag(type(card).__name__), card.name, card.flavour, card.icon, rules_text(card)
    )
    face.own_text = own_text_of(card)
    face.picture, face.art = card.picture, art
    match card:
        case models.EnemyKind():
            face.type, face.health, face.supply = "enemy-kind", card.health, card.figures
            face.dice = (*card.dice.printed,)
        case models.Insanity():
            face.story = card.story
        case models.Stage():
            face.story = card.story
            face.health, face.dice = card.health, (*card.dice.printed,)
        case models.TokenKind():
            face.health, face.supply, face.figure = card.health, card.count, card.figure
            face.hides = tuple(ref.id for ref in card.hides)
        case models.Side():
            face.type, face.health = card.type, card.health
            face.sides = (card.other_side,) if card.other_side else ()
        case models.Discovery():
            face.sides = tuple(_keys(card.sides()))
        case models.Mythos():
            face.summoning, face.supply = card.summoning, card.copies
        case models.Counter():
            face.phases, face.supply, face.start = card.phases, card.max, card.start
            face.limit = card.max if card.max != _UNLIMITED else None
    return face


def _box(box: models.Box, shown: set[str]) -> tuple[str, str, str, str, dict[str, str], list[str]]:
    kinds = {card.id: card.key for card in (*box.enemies(), *box.tokens, *box.counters)}
    kinds = {id: key for id, key in kinds.items() if key in shown}
    return box.key, box.story, box.victory, box.defeat, kinds, _keys(box.mythos)


def _speaks_of(action: models.EpisodeAction, kind: models.TokenKind) -> bool:
    phrases = [value for part in written_on(action) for _, value in part]
    phrases += [c.quantity.of for p in phrases if isinstance(p, Condition) for c in p.comparisons()]
    nouns = [phrase.noun for phrase in phrases if isinstance(phrase, Selector)]
    return any((noun.sort, noun.name) == ("token", kind.name) for noun in nouns)


def _episode(
    episode: models.Episode, rooms: dict[str, Room], art: dict[str, Art], shown: set[str]
) -> EpisodeFace:
    actions = [action for action in episode.actions if action.key in shown]
    return EpisodeFace(
        *_box(episode, shown),
        goal=episode.goal,
        start=episode.start.id,
        spaces=[
            SpaceFace(
                s.id,
                s.name,
                s.flavour,
                s.icon,
                rooms[s.id].at,
                rooms[s.id].size,
                s.floor,
                s.gate,
                s.staircase,
                s.tunnel,
                art.get(s.key),
                s.picture,
                [piece.id for piece in s.holds],
            )
            for s in episode.spaces
        ],
        passages=sorted(passages(episode.spaces)),
        actions=_keys(actions),
        background=BackgroundFace(**dict(episode.background)) if episode.background else None,
        actions_on={
            kind.id: _keys(action for action in actions if _speaks_of(action, kind))
            for kind in episode.tokens
        },
        discoveries=_keys(episode.discoveries),
    )
