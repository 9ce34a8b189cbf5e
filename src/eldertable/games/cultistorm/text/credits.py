"""Who did what."""

from eldertable.games.cultistorm.cards.models import OldOneCard
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.credits import Credit, Tally

_LABELS = {
    "cultists": ("Cultist defeated", "Cultists defeated"),
    "trophies": ("Trophy placed", "Trophies placed"),
    "supports": ("card given in support", "cards given in support"),
    "insanity": ("Insanity suffered", "Insanity suffered"),
}


def credits_of(position: CultistormPosition) -> list[Credit]:
    seats = {board.id: seat for seat, board in enumerate(position.investigators)}
    tally = Tally(len(seats), _LABELS)
    for event in position.history.events():
        match event:
            case events.Defeated(who=who, enemy=enemy):
                if isinstance(card := position.pack.enemies[enemy], OldOneCard):
                    tally.note(seats[who], f"Defeated {card.name}")
                else:
                    tally.add(seats[who], "cultists")
            case events.TrophyPlaced(who=who):
                tally.add(seats[who], "trophies")
            case events.Supported(who=who):
                tally.add(seats[who], "supports")
            case events.InsanityChanged(who=who, change=change) if change > 0:
                tally.add(seats[who], "insanity", change)
            case events.Lost(reason="insane", culprit=str(who)):
                tally.note(seats[who], "Went insane")
    return tally.credits()
