"""Rules text as it is printed on a card."""

from collections.abc import Sequence

from msgspec import Struct

from eldertable.packs.language.abilities import Ability
from eldertable.packs.language.effects import Effect, clause, sentence
from eldertable.packs.model import Card, RulesCard


class Paragraph(Struct, omit_defaults=True):
    heading: str
    """Such as "Level 2" or "End of turn". Often empty."""
    text: str
    """It may hold line breaks."""
    own_text: str = ""
    """The author's words for this paragraph, which are shown before it."""


def own_text_of(card: Card) -> str:
    return card.own_text if isinstance(card, RulesCard) else ""


def with_own_text(own_text: str, generated: str) -> str:
    """Both on one line, where there is no card to lay out."""
    return f"“{own_text}” As played: {generated or 'No effect.'}" if own_text else generated


def of_effects(heading: str, effects: Sequence[Effect]) -> list[Paragraph]:
    return [Paragraph(heading, sentence(clause(effects)))] if effects else []


def of_abilities(abilities: Sequence[Ability]) -> list[Paragraph]:
    return [Paragraph("", ability.text()) for ability in abilities]


def plain(*texts: object) -> list[Paragraph]:
    """A paragraph for each text, passing over whatever is false."""
    return [Paragraph("", str(text)) for text in texts if text]
