"""The check that every verb of a game tells what it changes, in terms that its bot can value."""

from eldertable.packs.language import control
from eldertable.packs.language.by_hand import ByHand

_ARRANGING = (control.If, control.ChoiceEffect, control.Loop, control.Repeat)


def verb_problems(packs, prices):
    """A sentence for each verb that falls short. Between them, the packs must use every verb."""
    effects = [effect for pack in packs for effect in pack.effects.values()]
    problems = []
    for keyword, verb in packs[0].language.effects.items():
        if issubclass(verb, _ARRANGING) or verb is ByHand:
            continue
        examples = [effect for effect in effects if type(effect) is verb]
        if not examples:
            problems.append(f"No card uses `{keyword}`: add one to this test's own pack.")
        for effect in examples:
            problems += (f"`{keyword}` {problem}." for problem in _problems(effect, prices))
    return list(dict.fromkeys(problems))


def _problems(effect, prices):
    if not effect.changes():
        yield "declares no changes"
    for change in effect.changes():
        if change.what not in prices:
            yield f"changes {change.what.name}, for which the bot has no price"
        if change.target is not None and change.target >= len(effect.targets()):
            yield f"has no target {change.target}"
