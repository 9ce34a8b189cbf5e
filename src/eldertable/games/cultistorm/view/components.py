"""Every card as it is printed. None of it changes in play."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.cards.pips import Gives
from eldertable.games.cultistorm.cards.symbols import Pip, Symbol
from eldertable.games.cultistorm.pack.card_text import rules_text
from eldertable.kernel.game import Game
from eldertable.kernel.naming import tag
from eldertable.packs.art.casting import Role, cast
from eldertable.packs.art.words import Art
from eldertable.packs.language.abilities import Ability
from eldertable.packs.model import Card
from eldertable.packs.paragraphs import Paragraph, own_text_of


class Icons(Struct):
    """What an Investigator card shows beside its text."""

    symbol: Pip
    unique: bool
    combat: bool
    no_draw: bool
    search: int


class Creed(Struct):
    """What an enemy's card shows."""

    symbols: tuple[Symbol, ...]
    sect: Symbol | None
    worships: str | None = None
    wave: int | None = None
    worships_name: str = ""
    """For a Cultist that is shown without the other cards."""


class Character(Struct):
    title: str
    fights: str
    knowledge: list[str]
    deck: tuple[str, ...]


class CardFace(Struct, omit_defaults=True):
    type: str
    """Such as `action`, `item`, `cultist` or `old-one`."""
    name: str
    flavour: str
    icon: str
    rules: list[Paragraph]
    own_text: str = ""
    """The author's words, which are shown before the rules."""
    icons: Icons | None = None
    creed: Creed | None = None
    character: Character | None = None
    duration: str | None = None
    gems: int | None = None
    copies: int = 1
    players: int = 2
    """The fewest that a Cultist is used with."""
    gives: list[Pip] = []
    """The symbols that its abilities can bring to a fight."""
    members: list[str] = []
    """The cards of a special sect or a Creature set."""
    picture: str = ""
    """A key of `Components.pictures`."""
    art: Art | None = None
    story: str = ""
    """Of a Great Old One or a Final Act."""
    victory: str = ""
    defeat: str = ""


class Components(Struct):
    name: str
    story: str
    victory: str
    defeat: str
    cards: dict[str, CardFace]
    keys: dict[str, str]
    """The card of each Investigator, Location and enemy, by the id that views use."""
    variants: dict[str, dict[str, str]]
    """The card behind each choice of the options `mode`, `sects` and `creatures`."""
    pictures: dict[str, str]
    """Data URLs."""


def components(game: Game) -> Components:
    pack = Box.of(game)
    return components_of(pack, [*pack.cards.values()])


def components_of(pack: Box, shown: Sequence[Card]) -> Components:
    on_the_board: dict[str, Card] = {**pack.investigators, **pack.locations, **pack.enemies}
    variants: dict[str, Mapping[str, Card]] = {
        "mode": pack.modes,
        "sects": pack.sects,
        "creatures": pack.creature_sets,
    }
    creatures = {card.key for listed in pack.creature_sets.values() for card in listed.cultists}
    art = cast(pack.cards.values(), lambda card: _role(card, creatures))
    return Components(
        name=pack.contents.name,
        story=pack.contents.story,
        victory=pack.contents.victory,
        defeat=pack.contents.defeat,
        cards={card.key: _face(card, pack.decks, art.get(card.key)) for card in shown},
        keys=_keys(on_the_board),
        variants={option: _keys(choices) for option, choices in variants.items()},
        pictures=pack.pictures,
    )


def _keys(by_id: Mapping[str, Card]) -> dict[str, str]:
    return {id: card.key for id, card in by_id.items()}


def _given_pips(abilities: Iterable[Ability]) -> list[Pip]:
    return [pip for ability in abilities if isinstance(ability, Gives) for pip in ability.gives]


_ROLES: dict[type[Card], Role] = {
    models.LocationCard: "scene",
    models.FinalAct: "scene",
    models.Terror: "omen",
    models.Item: "still-life",
    models.ActionCard: "deed",
}


def _role(card: Card, creatures: set[str]) -> Role | None:
    match card:
        case models.InvestigatorCard():
            return "investigator"
        case models.OldOneCard():
            return "god"
        case models.CultistCard():
            return "monster" if card.key in creatures else "townsfolk"
    return next((role for kind, role in _ROLES.items() if isinstance(card, kind)), "badge")


def _face(card: Card, decks: dict[str, tuple[str, ...]], art: Art | None) -> CardFace:
    type_ = tag(type(card).__name__).removesuffix("-card")
    face = CardFace(type_, card.name, card.flavour, card.icon, rules_text(card))
    face.own_text = own_text_of(card)
    face.picture, face.art = card.picture, art
    match card:
        case models.ActionCard():
            face.icons = Icons(
                card.symbol, card.unique, bool(card.combat), card.no_draw, card.search
            )
            face.gives = _given_pips(card.combat)
            face.copies = card.copies
        case models.CultistCard():
            face.creed = Creed(
                card.symbols, card.sect, card.worships.id, worships_name=card.worships.name
            )
            face.players = card.players
        case models.OldOneCard():
            face.creed = Creed(card.symbols, card.sect, wave=card.wave)
            face.story = card.story
        case models.FinalAct():
            face.story, face.victory, face.defeat = card.story, card.victory, card.defeat
        case models.InvestigatorCard():
            knowledge = [ability.key for ability in card.knowledge]
            face.character = Character(card.title, card.fights, knowledge, decks[card.id])
        case models.Item():
            face.duration, face.copies = card.duration, card.copies
            face.gives = _given_pips(card.abilities)
        case models.Knowledge() | models.LocationCard():
            face.gives = _given_pips(card.abilities)
        case models.Sect():
            face.members = [member.key for member in (card.great_old_one, *card.cultists)]
        case models.CreatureSet():
            face.members = [member.key for member in card.cultists]
        case models.Terror():
            face.gems = card.gems
    return face
