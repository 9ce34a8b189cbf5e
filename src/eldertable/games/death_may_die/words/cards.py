"""Each card's rules text, made from its effects so that the two cannot disagree."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from eldertable.games.death_may_die.content import cards
from eldertable.games.death_may_die.verbs.targets import where
from eldertable.packs.abilities import Ability
from eldertable.packs.effects import Effect, clause, sentence, sentences
from eldertable.packs.model import Card
from eldertable.packs.terms import indefinite


class Paragraph(Struct):
    heading: str
    """Such as "Level 2" or "End of turn". Often empty."""
    text: str
    """It may hold line breaks."""


def _effects(heading: str, effects: Sequence[Effect]) -> list[Paragraph]:
    return [Paragraph(heading, sentence(clause(effects)))] if effects else []


def _abilities(abilities: Sequence[Ability], heading: str = "") -> list[Paragraph]:
    return [Paragraph(heading, ability.text()) for ability in abilities]


def _plain(*texts: Any) -> list[Paragraph]:
    return [Paragraph("", text) for text in texts if text]


def rules_text(card: Card) -> list[Paragraph]:
    match card:
        case cards.Skill():
            return [_level(number, level) for number, level in enumerate(card.levels, 1)]
        case cards.Side():
            lends = card.skill and f"You have 1 more level of {card.skill.name}."
            return _plain(lends) + _abilities(card.abilities)
        case cards.Insanity():
            partner = card.partner and "At setup, pick another investigator as your partner."
            struck = _effects("At each threshold", card.effect)
            return _plain(partner) + struck + _abilities(card.abilities)
        case cards.Discovery():
            return _plain(*sentences(card.effect))
        case cards.Mythos():
            summonings = (
                f"Summon {indefinite(s.enemy.name)} at the {s.gate} Gate." for s in card.summon
            )
            return _plain(*sentences(card.effect), *summonings)
        case cards.EnemyKind():
            return _abilities(card.abilities)
        case cards.TokenKind():
            return _token(card)
        case cards.Counter():
            return _plain(card.phases and f"It cycles: {', '.join(card.phases)}.")
        case cards.EpisodeAction():
            return _plain(card.text())
        case cards.Episode():
            ritual = sentence(f"it is disrupted as soon as {card.disrupted_when.text()}")
            advance = _effects("When the Elder One advances", card.advance)
            return [Paragraph("The ritual", ritual), *advance, *_abilities(card.abilities)]
        case cards.Stage():
            return _stage(card)
        case cards.ElderOne():
            return _effects("Setup", card.setup)
        case cards.Mode():
            return _effects("Setup", card.setup) + _abilities(card.abilities)
    return []


def _level(number: int, level: cards.Level) -> Paragraph:
    replaced = " and ".join(map(str, level.replaces))
    heading = f"Level {number}" + (f", instead of {replaced}" if replaced else "")
    return Paragraph(heading, " ".join(ability.text() for ability in level.abilities))


def _token(token: cards.TokenKind) -> list[Paragraph]:
    return [
        *_plain(
            token.hides and "It lies face down.",
            token.attackable and "It can be attacked like an enemy.",
            token.route and f"Its route: {', '.join(stop.name for stop in token.route)}.",
        ),
        *_effects("When it is found", token.reveal),
        *_abilities(token.abilities),
        *_abilities(token.carried, "While you carry it"),
    ]


def _stage(stage: cards.Stage) -> list[Paragraph]:
    return [
        *_plain(stage.appears and f"The Elder One appears {where(stage.appears.one())}."),
        *_effects("When revealed", stage.reveal),
        *_abilities(stage.abilities),
        *_effects("When the Elder One advances", stage.advance),
        *_effects("End of each turn", stage.end_of_turn),
    ]
