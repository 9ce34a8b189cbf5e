"""Who did what. In Rival Cults a seat has the deeds of all its cultists."""

from eldertable.games.cthulhu_dice import events
from eldertable.games.cthulhu_dice.state import CthulhuDicePosition
from eldertable.kernel.plugins.credits import Credit, Tally

_LABELS = {
    "taken": ("Sanity taken", "Sanity taken"),
    "lost": ("Sanity lost", "Sanity lost"),
    "cthulhus": ("Cthulhu rolled", "Cthulhus rolled"),
    "recoveries": ("return from madness", "returns from madness"),
}


def credits_of(position: CthulhuDicePosition) -> list[Credit]:
    seats = position.players
    tally = Tally(seats, _LABELS)
    for event in position.history.events():
        match event:
            case events.SanityMoved(source, target):
                if source is not None:
                    tally.add(source % seats, "lost")
                if target is not None:
                    tally.add(target % seats, "taken")
            case events.Rolled(roller, "cthulhu"):
                tally.add(roller % seats, "cthulhus")
            case events.Recovered(cultist):
                tally.add(cultist % seats, "recoveries")
    return tally.credits()
