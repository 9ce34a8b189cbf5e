"""Events as the log's rows, under a heading for each round and phase.

Investigators act at the same time. So a command that only answers a question finds the row of its
action by whose it is, or by the card that asked.
"""

from eldertable.games.cultistorm.cards.models import LocationCard
from eldertable.games.cultistorm.cards.pips import pips_words
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.state import events as e
from eldertable.games.cultistorm.text.naming import Naming, face_name
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.kernel.plugins.outline import Mark, Outline, ShownDie
from eldertable.packs.language.events import AbilityUsed, Prevented

_CULTISTS = "cultists"
_TERROR = "terror"


def _dice(*faces: str | None, colour: str = "") -> tuple[ShownDie, ...]:
    return tuple(ShownDie(face or "blank", face_name(face), colour) for face in faces)


class Outlines(Naming):
    def outline(self, event: Event, before: Event | None) -> Outline | None:
        if row := self._of_an_investigator(event) or self._of_the_storm(event):
            return row
        marks = self._marks(event)
        if before is None:
            cause = event.cause
            # A teammate's support asks too.
            card_asked = self.is_held_by_nobody(cause) or cause in self.pack.action_cards
            return Outline(joins=cause if card_asked else getattr(event, "who", cause), marks=marks)
        return Outline(marks=marks) if marks else None

    def _by(
        self,
        who: str,
        title: str,
        *topics: str,
        dice: tuple[ShownDie, ...] = (),
        marks: tuple[Mark, ...] = (),
    ) -> Outline:
        topics = (who, *topics)
        return Outline("action", who, self.called(who), title, topics, dice=dice, marks=marks)

    def _of_an_investigator(self, event: Event) -> Outline | None:
        called, card = self.called, self.card
        match event:
            case e.Moved(source="setup"):
                return self._by(event.who, f"starts at {called(event.location)}")
            case e.Moved(source="movement"):
                return self._by(event.who, f"moves to {called(event.location)}")
            case e.DieGained(source="dice", from_pool=True):
                return self._by(event.who, "takes a die", dice=_dice(event.face))
            case e.DieChanged(source="dice", face=str(face)):
                return self._by(event.who, "changes a die", dice=_dice(face))
            case e.Targeted():
                verb = "no longer targets" if event.withdrawn else "targets"
                return self._by(event.who, f"{verb} {called(event.enemy)}")
            case e.Searched(source="search"):
                return self._by(event.who, "searches")
            case e.Supported():
                title = f"supports {called(event.receiver)}"
                given = Mark("support", text=card(event.source))
                return self._by(event.who, title, event.source, marks=(given,))
            case e.Learned():
                return self._by(event.who, f"learns {card(event.source)}")
            case e.Defeated():
                paid = (fights.card_of(id) for id in event.paid if id.startswith("die:"))
                return self._by(event.who, f"defeats {called(event.enemy)}", dice=_dice(*paid))
            case e.DidNotFight():
                return self._by(event.who, "did not fight")
            case e.TrophyPlaced():
                return self._by(event.who, f"places a Trophy on {called(event.location)}")
            case e.ItemGained(giver=str(giver)):
                return self._by(event.who, f"takes {card(event.source)} from {called(giver)}")
            case AbilityUsed() if not self.is_held_by_nobody(event.source):
                return self._by(event.who, f"uses {self._used(event.source)}", event.source)
            case (
                e.CardsDrawn(source="preparation-phase")
                | e.CardDiscarded(source="preparation-phase")
            ):
                who, marks = event.who, self._marks(event)
                hand = f"hand:{who}"
                return Outline(
                    "detail", who, called(who), "prepares a hand", (hand,), hand, marks=marks
                )
            case e.Readied(who=who):
                # It ends the Investigator's latest row, if they have done anything.
                title = "is ready" if event.ready else "is not ready after all"
                return Outline("detail", who, called(who), title, (who,), who)
            case e.Said():
                return Outline("action", event.who, is_answer=event.remark.startswith("answer:"))
        return None

    def _used(self, key: str) -> str:
        card = self.pack.cards.get(key)
        return self.called(card.id) if isinstance(card, LocationCard) else self.card(key)

    def _of_the_storm(self, event: Event) -> Outline | None:
        match event:
            case e.RoundBegan():
                return Outline(
                    "heading", title=f"Round {event.round}: {self.called(event.lead)} leads"
                )
            case e.PhaseBegan():
                return Outline("subheading", title=f"{event.phase.title()} Phase")
            case e.MarkerMoved():
                return Outline(title="The Cultists gather", topics=(_CULTISTS,), joins=_CULTISTS)
            case e.CultistDiceRolled():
                dice = _dice(*event.faces, colour="cultist")
                return Outline("action", title="The Cultist dice", dice=dice)
            case e.PoolRolled(source="preparation-phase"):
                return Outline("action", title="The dice pool", dice=_dice(*event.faces))
            case e.TerrorMoved(source="terror-phase"):
                return Outline("action", title="The Terror marker moves", topics=(_TERROR,))
            case e.TerrorMoved():
                return Outline(topics=(_TERROR,), marks=(Mark("terror", "Terror marker", 1),))
            case e.Activated():
                name = self.called(event.location)
                return Outline(joins=_TERROR, marks=(Mark("activated", text=name),))
            case e.TerrorFlipped() | e.FinalActBegan() | AbilityUsed():
                return Outline("action", event.source, topics=(event.source,))
            case e.Awakened() | e.SteppedInFront() | e.Devoured():
                return Outline("action", event.old_one)
            case e.Sealed():
                return Outline("action", event.location, marks=(Mark("seal", "Sealed"),))
            case e.NoRoomToAwaken() | e.Lost() | GameOver() | Adjusted():
                return Outline("action")
        return None

    def _marks(self, event: Event) -> tuple[Mark, ...]:
        mark = self._mark(event) or self.deck_mark(event)
        return (mark,) if mark else ()

    def _mark(self, event: Event) -> Mark | None:
        called, card = self.called, self.card
        match event:
            case e.InsanityChanged(who=who):
                return Mark("insanity", f"{called(who)}'s Insanity", event.change, who=who)
            case e.TrophyChanged(who=who):
                name = f"{called(who)}'s {event.symbol.title()} Trophies"
                return Mark(f"trophy:{event.symbol}", name, event.change, who=who)
            case e.CardsDrawn(who=who) if event.source != "support":
                return Mark("card", "Cards drawn", len(event.cards), who=who)
            case e.CardDiscarded(who=who):
                return Mark("discard", "Cards in hand", -1, who=who)
            case e.CultistAppeared():
                return Mark("cultist", "Cultists", 1)
            case e.CultistBanished():
                return Mark("cultist", "Cultists", -1)
            case e.ItemGained():
                return Mark("item", text=card(event.source), who=event.who)
            case e.EventStruck():
                return Mark("event", text=card(event.source))
            case e.SealTaken():
                return Mark("seal", text=called(event.location))
            case e.SymbolsGained():
                return Mark("boon", text=pips_words(event.pips), who=event.who)
            case e.DieGained() | e.DieChanged() if event.face:
                return Mark(f"die:{event.face}", who=event.who)
            case e.Moved():
                return Mark("moved", who=event.who)
            case e.Protected() | e.ProtectionSpent() | Prevented():
                return Mark("protection")
            case e.TerrorSeen():
                return Mark("look", text=f"Looks at Terror card {event.slot + 1}")
            case e.Deactivated():
                return Mark("activated", text=f"{called(event.location)} is dormant")
            case e.LocationsSwapped():
                return Mark("moved", text=f"Swaps {self.all_called(event.locations)}")
            case e.TrophiesRemoved():
                return Mark("seal", f"Trophies on {called(event.location)}", -event.trophies)
        return None
