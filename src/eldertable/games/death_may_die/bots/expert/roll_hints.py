"""Why to keep a roll, or to roll one die again."""

from statistics import fmean

from msgspec.structs import replace

from eldertable.games.death_may_die.bots.vetoes import RerollCheck
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules import dice, enemies, sanity, wounds
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import Naming
from eldertable.kernel.plugins.wording import count


def about_the_roll(position: DeathMayDiePosition, move: str, words: Naming) -> str:
    roll = dice.on_the_table(position)
    free = dice.free_rerolls(position, roll) > 0
    standing, check = _standing(position, words), RerollCheck(position)
    if move == "keep":
        converts = position.in_play(roll.seat).hears_keeping
        if not converts and not any(map(check.gain, position.prompts[0].moves[1:])):
            return f"{standing}, and no reroll that you have left would do any good."
        return f"{standing}, and no reroll is worth {'the risk' if free else 'the stress'}."

    now, numbers = dice.tally(position, roll), position.pack.numbers
    _, colour, face = move.split(":")
    others = list(roll.dice)
    die = next(die for die in others if (die.colour, die.face) == (colour, face))
    others.remove(die)
    after = [
        dice.tally(position, replace(roll, dice=(*others, replace(die, face=side))))
        for side in numbers.faces(colour)
    ]
    ours = roll.kind in OWN_ROLLS
    better = fmean((new.successes - now.successes) * (1 if ours else -1) > 0 for new in after)
    calmer = fmean(new.tentacles < now.tentacles for new in after)
    reroll = "this free reroll" if free else "this reroll"
    gain = check.gain(move)
    if better and gain in ("successes", None):
        does = "adds a success" if ours else "takes a success away"
        if roll.kind == "attack" and check.has_hits_to_spare():
            does += " for another enemy there"
        return f"{standing}, and {reroll} {does} {better:.0%} of the time."
    if calmer:
        return f"{standing}, and {reroll} is rid of a tentacle {calmer:.0%} of the time."
    madder = fmean(new.tentacles > now.tentacles for new in after)
    stop = sanity.next_stop(position, roll.seat)
    gap = stop - position.investigators[roll.seat].sanity
    if madder and sanity.pays_out(position, roll.seat, stop):
        return (
            f"The next threshold is {gap} sanity away and brings a skill, "
            f"and {reroll} adds a tentacle {madder:.0%} of the time."
        )
    return f"{standing}, and {reroll} is the first step to a better roll."


def _standing(position: DeathMayDiePosition, words: Naming) -> str:
    roll = dice.on_the_table(position)
    tally = dice.tally(position, roll)
    shown = count(tally.successes, "success", "successes")
    if tally.tentacles:
        shown += f" and {count(tally.tentacles, 'tentacle')}"
    target = position.enemies.get(roll.it or "") or position.tokens.get(roll.it or "")
    health = enemies.health(position, roll.it) if roll.it and target else None
    if roll.kind in OWN_ROLLS and roll.it and target and not roll.need and health:
        left = health - target.wounds
        return f"You have {shown} where {words.called(roll.it)} has {left} health left"
    if roll.kind in OWN_ROLLS:
        return f"You have {shown}" + (f" where you need {roll.need}" if roll.need else "")
    left = wounds.health_left(position, roll.seat)
    return f"You face {shown} while {count(left, 'wound')} would kill you"
