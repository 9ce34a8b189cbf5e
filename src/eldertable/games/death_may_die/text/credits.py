"""Who did what. Harm to an enemy counts for whoever's turn it is, unless an insanity did it."""

from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.credits import Credit, Tally

_LABELS = {
    "elder-one-wounds": ("wound to the Elder One", "wounds to the Elder One"),
    "kills": ("enemy killed", "enemies killed"),
    "discoveries": ("discovery", "discoveries"),
    "wounds": ("wound taken", "wounds taken"),
    "sanity": ("sanity lost", "sanity lost"),
}


def credits_of(position: DeathMayDiePosition) -> list[Credit]:
    seats = {board.id: seat for seat, board in enumerate(position.investigators)}
    tally, active = Tally(len(seats), _LABELS), 0
    sufferers: dict[str, int] = {}
    for event in position.history.events():
        match event:
            case events.TurnBegan(who=who):
                active = seats[who]
            case events.InsanityStruck(source=source, who=who):
                sufferers[source] = seats[who]
            case events.PieceWounded(piece=position.elder_one, change=change) if change > 0:
                tally.add(sufferers.get(event.source, active), "elder-one-wounds", change)
            case events.PieceDestroyed(source=source, token=False):
                tally.add(sufferers.get(source, active), "kills")
            case events.DiscoveryDrawn(who=who):
                tally.add(seats[who], "discoveries")
            case events.TrackMoved(track="wounds" | "sanity" as track) if event.change > 0:
                tally.add(seats[event.who], track, event.change)
            case events.RitualDisrupted():
                tally.note(active, "Disrupted the ritual")
            case events.StageDefeated(stage=stage):
                is_last = stage == len(position.pairing.elder_one.stages)
                tally.note(active, "Struck the last blow" if is_last else f"Felled stage {stage}")
            case events.Eliminated(who=who, fate=fate):
                tally.note(seats[who], "Killed" if fate == "killed" else "Lost to madness")
    return tally.credits()
