"""What bots say: their answers and their plans."""

from collections.abc import Callable

from eldertable.games.cultistorm.rules.talk import Answer, Intention
from eldertable.kernel.errors import listing

_ANSWERS = {
    "given": "{asker}, take {card}",
    "enough": "{asker}, you no longer need {thing}",
    "targeted": "Yes, {asker}. I am taking on {thing}",
    "no-card": "Sorry, {asker}. No bot can play a card that is sure to give you {thing}",
    "insanity": "Sorry, {asker}. {card} would cost me Insanity that I cannot spare",
    "own-fight": "Sorry, {asker}. I need {card} for my own fight",
    "harm": "Sorry, {asker}. {card} would do more harm than good",
    "commit": "{asker}, commit your drafts first, or {card} will not help you",
    "busy": "Sorry, {asker}. I have made my choice, and cannot take on {thing}",
    "weak": "Sorry, {asker}. I see no way for me to beat {thing} this round",
    "unwise": "Sorry, {asker}. For me, beating {thing} would cost more than it gains",
}


def answer_text(answer: Answer, called: Callable[[str], str]) -> str:
    verb, _, thing = answer.request.partition(":")
    thing = called(thing) if verb == "attack" else thing if thing == "healing" else thing.title()
    card = f"“{called(answer.card)}”" if answer.card else "a card"
    return _ANSWERS[answer.reason].format(asker=called(answer.asker), thing=thing, card=card)


def intention_text(plan: Intention, called: Callable[[str], str]) -> str:
    place = called(plan.location)
    if not plan.targets:
        return f"I have no fight, and will wait at {place}"
    fight = f"I mean to fight {listing([*map(called, plan.targets)], 'and')} at {place}"
    lacking = [symbol.title() for symbol in plan.lacking]
    return f"{fight}, but lack {listing(lacking, 'and')}" if lacking else fight
