"""Each card's rules text, made from its effects so that the two cannot disagree."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.cards.moments import AURAS
from eldertable.games.death_may_die.verbs.targets import where
from eldertable.kernel.errors import listing
from eldertable.packs.language.abilities import Ability, Directed
from eldertable.packs.language.effects import sentence, sentences
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import ANY, Noun
from eldertable.packs.model import Card
from eldertable.packs.paragraphs import Paragraph, of_abilities, of_effects, plain


def _of_a_piece(abilities: Sequence[Ability], name: str, this: str) -> list[Paragraph]:
    """Such an ability concerns the piece alone, or works once for each piece on the map."""
    paragraphs = []
    for ability in abilities:
        if ability.topic in AURAS and isinstance(ability, Directed) and ability.against:
            pieces = copy(ability.against)
            pieces.noun = Noun(f"{name} on the map", ANY, lambda *_: ())
            text = ability.model_copy(update={"against": None}).text()
            paragraphs.append(Paragraph(f"For each {pieces.counted(1)}", text))
        elif ability.topic in AURAS or not isinstance(ability, Directed):
            paragraphs.append(Paragraph(f"For each {name} on the map", ability.text()))
        else:
            piece = copy(ability.against) or Selector(this)
            piece.noun = Noun(this, ANY, lambda *_: ())
            paragraphs.append(Paragraph("", ability.model_copy(update={"against": piece}).text()))
    return paragraphs


def rules_text(card: Card) -> list[Paragraph]:
    match card:
        case models.Skill():
            return [_level(number, level) for number, level in enumerate(card.levels, 1)]
        case models.Side():
            lends = card.skill and f"You have 1 more level of {card.skill.name}."
            return plain(lends) + of_abilities(card.abilities)
        case models.Insanity():
            partner = card.partner and "At setup, pick another investigator as your partner."
            struck = of_effects("At each threshold", card.effect)
            return plain(partner) + struck + of_abilities(card.abilities)
        case models.Discovery():
            return plain(*sentences(card.effect))
        case models.Mythos():
            summoned = [f"1 {s.enemy.name} at the {s.gate} Gate" for s in card.summon]
            summoning = summoned and f"Summon {listing(summoned, 'and')}."
            return plain(*sentences(card.effect), summoning)
        case models.EnemyKind():
            dice = plain(card.dice.varies and f"It attacks with {card.dice.text()}.")
            return dice + _of_a_piece(card.abilities, card.name, "this enemy")
        case models.TokenKind():
            return _token(card)
        case models.Counter():
            return plain(card.phases and f"Its phases repeat: {', then '.join(card.phases)}.")
        case models.EpisodeAction():
            return plain(card.text())
        case models.Episode():
            ritual = sentence(f"it is disrupted as soon as {card.disrupted_when.text()}")
            advance = of_effects("When the Elder One advances", card.advance)
            rules = [*of_effects("Setup", card.setup), *advance, *of_abilities(card.abilities)]
            return [Paragraph("The ritual", ritual), *rules]
        case models.Stage():
            return _stage(card)
        case models.ElderOne():
            return of_effects("Setup", card.setup)
        case models.Mode():
            return of_effects("Setup", card.setup) + of_abilities(card.abilities)
    return []


def _level(number: int, level: models.Level) -> Paragraph:
    replaced = " and ".join(map(str, level.replaces))
    heading = f"Level {number}" + (f", instead of {replaced}" if replaced else "")
    text = " ".join(ability.text() for ability in level.abilities)
    return Paragraph(heading, text, level.own_text)


def _token(token: models.TokenKind) -> list[Paragraph]:
    carried = "\n".join(ability.text() for ability in token.carried)
    hidden = [f"{n} {hid}" for hid, n in _hidden(token).items()]
    return [
        *plain(
            token.hides and f"It lies face down. Among them all are {listing(hidden, 'and')}.",
            token.attackable and "It can be attacked like an enemy.",
            token.tradable and "It can be traded like an Item.",
            token.route and f"Its route: {', '.join(stop.name for stop in token.route)}.",
        ),
        *of_effects("When it is found", token.reveal),
        *_of_a_piece(token.abilities, token.name, "this token"),
        *([Paragraph("While you hold any", carried)] if carried else []),
    ]


def _hidden(token: models.TokenKind) -> dict[str, int]:
    counts = Counter(ref.id for ref in token.hides)
    return {ref.name if counts[ref.id] == 1 else ref.plural: counts[ref.id] for ref in token.hides}


def _stage(stage: models.Stage) -> list[Paragraph]:
    return [
        *plain(stage.appears and f"The Elder One appears {where(stage.appears.one())}."),
        *plain(stage.dice.varies and f"This stage attacks with {stage.dice.text()}."),
        *of_effects("When revealed", stage.reveal),
        *of_abilities(stage.abilities),
        *of_effects("When the Elder One advances", stage.advance),
        *of_effects("End of each turn", stage.end_of_turn),
    ]
