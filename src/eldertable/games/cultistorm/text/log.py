"""Events as sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from eldertable.games.cultistorm.cards.pips import pips_words
from eldertable.games.cultistorm.rules.endings import loss
from eldertable.games.cultistorm.state import events as e
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.naming import Naming, face_name
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.position import Result
from eldertable.packs.language.effects import sentence
from eldertable.packs.language.events import AbilityUsed

_ENDINGS = {
    "sealed": "The fifth seal closes, and the storm passes. The Investigators win!",
    "insane": "An Investigator has gone insane. All is lost.",
    "great-old-one": "A Great Old One has reached its Location. All is lost.",
    "cultists": "The Cultists have passed their threshold. All is lost.",
    "final-act": "The Final Act has run its course. All is lost.",
}
_REASONS = {
    "movement": "for an extra move",
    "dice": "for a reroll",
    "support": "for giving support",
    "not-fighting": "for not fighting",
    "great-old-ones": "for facing a Great Old One",
    "summoning": "for the summoning",
    "sealing": "for sealing among Cultists",
    "knowledge": "as the price of Forbidden Knowledge",
}


def _with_copies(names: Iterable[str]) -> str:
    copies = Counter(names).items()
    return listing((f"{name} ({n} of them)" if n > 1 else name for name, n in copies), "and")


class Log(Naming):
    def ending(self, result: Result) -> str:
        return _ENDINGS[result.ending]

    def outcome(self, position: CultistormPosition) -> str:
        assert position.result is not None
        if position.result.winners:
            return self.ending(position.result)
        return f"{self.event(loss(position, position.result.ending))} All is lost."

    def loss(self, lost: e.Lost) -> str:
        """A clause that names who or what loses the game, and where."""
        culprit, act = self.called(lost.culprit or ""), self.card(lost.source)
        places = self.all_called(lost.locations)
        match lost.reason:
            case "insane":
                return f"{culprit} goes insane{f' at {places}' if places else ''}"
            case "arrival":
                return f"{culprit} reaches {places}"
            case "cultists":
                return f"the Cultists number {lost.cultists}, which is past their threshold"
            case "condition":
                return f"{act} ends the game, as {self.pack.cards[lost.source].lost_when.text()}"
        left = f"{places} unsealed" if places else "a Great Old One in play"
        if lost.reason == "deadline":
            return f"the last round of {act} ends with {left}"
        return f"the last Great Old One of {act} falls with {left}"

    def log(self, events: Sequence[Event]) -> list[str]:
        lines = super().log(events)
        for at, event in enumerate(events):
            if isinstance(event, AbilityUsed) and self.is_held_by_nobody(event.source):
                lines[at] = self._taking_effect(event.source, events[at + 1 :])
            elif isinstance(event, GameOver) and at and isinstance(events[at - 1], e.Lost):
                lines[at] = "All is lost."
        return lines

    def _taking_effect(self, card: str, later: Sequence[Event]) -> str:
        """The lead player only resolves such a card. Whom it affects shows in what follows."""
        own = takewhile(lambda event: not isinstance(event, AbilityUsed | e.PhaseBegan), later)
        affected = [getattr(event, "who", None) for event in own if event.cause == card]
        names = self.all_called(filter(None, dict.fromkeys(affected)))
        whom = f" on {names}" if names else ""
        return f"{self.card(card)} takes effect{whom}."

    def _why(self, source: str) -> str:
        """The cause of a change to a track, unless it is just the course of the round."""
        if source in self.pack.cards:
            return f" because of {self.card(source)}"
        return f" {_REASONS[source]}" if source in _REASONS else ""

    def event(self, event: Event) -> str:
        if isinstance(event, GameOver):
            return _ENDINGS[event.ending]
        if isinstance(event, e.Lost):
            return sentence(self.loss(event))
        if isinstance(event, AbilityUsed) and self.is_held_by_nobody(event.source):
            return self._taking_effect(event.source, ())
        action = self._of_planning(event) or self._of_belongings(event) or self._of_combat(event)
        if action:
            return f"{self.called(getattr(event, 'who', ''))} {action}."
        text = self._of_enemies(event) or self._of_the_table(event)
        return sentence(text) if text else super().event(event)

    def _of_planning(self, event: Event) -> str | None:
        match event:
            case e.Moved():
                verb = "starts at" if event.source == "setup" else "moves to"
                return f"{verb} {self.called(event.location)}"
            case e.DieGained(from_pool=True):
                return f"takes the {face_name(event.face)} die"
            case e.DieGained():
                return f"rolls an extra die: {face_name(event.face)}"
            case e.DieChanged(face=None):
                return f"gives up the {face_name(event.was)} die"
            case e.DieChanged():
                where = " in the pool" if event.in_pool else ""
                return f"changes the {face_name(event.was)} die{where} to {face_name(event.face)}"
            case e.Supported():
                return f"supports {self.called(event.receiver)} with {self.card(event.source)}"
            case e.SymbolsGained():
                return f"gains {pips_words(event.pips)} for one fight"
            case e.Targeted():
                return f"{'no longer ' * event.withdrawn}targets {self.called(event.enemy)}"
            case e.Readied():
                return "is ready" if event.ready else "is not ready after all"
            case e.Said():
                return f"says: {self.remark(0, event.remark)}"
        return None

    def _of_belongings(self, event: Event) -> str | None:
        match event:
            case e.CardsDrawn():
                return f"draws {_with_copies(map(self.card, event.cards))}"
            case e.CardDiscarded():
                return f"discards {self.card(event.card)}"
            case e.Searched():
                return f"searches, and finds {listing(map(self.card, event.items), 'and')}"
            case e.EventStruck():
                return f"meets an Unexpected Event: {self.card(event.source)}"
            case e.ItemGained():
                giver = f" from {self.called(event.giver)}" if event.giver else ""
                return f"takes {self.card(event.source)}{giver}"
            case e.ItemLost():
                return f"{'uses up' if event.for_good else 'discards'} {self.card(event.source)}"
            case e.SwapRefused():
                return "declines the swap"
            case e.Learned():
                return f"gains Forbidden Knowledge: {self.card(event.source)}"
            case e.SealTaken():
                return f"takes the Gate Seal of {self.called(event.location)}"
            case e.TrophyChanged():
                verb = "gains" if event.change > 0 else "gives up"
                return f"{verb} 1 {event.symbol.title()} Trophy"
            case e.TrophyPlaced():
                return f"places a Trophy on {self.called(event.location)}"
        return None

    def _of_combat(self, event: Event) -> str | None:
        match event:
            case e.InsanityChanged():
                verb = "suffers" if event.change > 0 else "heals"
                kind = "permanent " * event.permanent
                why = self._why(event.source)
                return f"{verb} {abs(event.change)} {kind}Insanity{why} (now {event.total})"
            case e.Protected():
                return "takes the Protection marker"
            case e.ProtectionSpent():
                return "is spared 1 Insanity by the Protection marker"
            case e.Defeated():
                paid = f" with {_with_copies(map(self.source, event.paid))}" if event.paid else ""
                return f"defeats {self.called(event.enemy)}{paid}"
            case e.DidNotFight():
                return "did not fight"
        return None

    def _of_enemies(self, event: Event) -> str | None:
        called = self.called
        match event:
            case e.MarkerMoved():
                return f"the Cultist marker moves to {called(event.location)}"
            case e.CultistAppeared():
                why = self._why(event.source)
                return f"{called(event.cultist)} appears at {called(event.location)}{why}"
            case e.CultistKeptOut():
                guard = "the ward" if event.warded else "the Great Old One"
                return f"{guard} keeps a Cultist from {called(event.location)}"
            case e.CultistShifted():
                where = "the bottom of its column" if event.to_bottom else called(event.location)
                return f"{called(event.cultist)} moves to {where}"
            case e.CultistBanished():
                return f"{called(event.cultist)} is driven off"
            case e.CultistDiceRolled():
                return f"the Cultist dice show {listing(map(face_name, event.faces), 'and')}"
            case e.CultistDieSet():
                return (
                    f"the Cultist die at {called(event.location)} now shows {face_name(event.face)}"
                )
            case e.Awakened():
                return f"{called(event.old_one)} is summoned above {called(event.location)}"
            case e.NoRoomToAwaken():
                return "no Great Old One can come through, and the whole town shudders"
            case e.Devoured():
                return f"{called(event.old_one)} devours {called(event.cultist)}"
            case e.SteppedInFront():
                location = called(event.location)
                return f"{called(event.old_one)} will reach {location} in the next Cultist Phase"
        return None

    def _of_the_table(self, event: Event) -> str | None:
        match event:
            case e.RoundBegan():
                return f"round {event.round} begins, and {self.called(event.lead)} leads"
            case e.PhaseBegan():
                return f"the {event.phase.title()} Phase begins"
            case e.PoolRolled():
                return f"the dice pool gains {listing(map(face_name, event.faces), 'and')}"
            case e.TerrorMoved():
                crystals = count(event.crystals, "crystal")
                slot = f"slot {event.slot + 1}, which has {crystals}"
                why = self._why(event.source).strip()
                return f"{f'{why}, ' if why else ''}the Terror marker moves to {slot}"
            case e.CrystalRemoved():
                why = self._why(event.source)
                return f"a crystal leaves slot {event.slot + 1} of the Terror circle{why}"
            case e.TerrorFlipped():
                return f"Terror strikes: {self.card(event.source)}"
            case e.FinalActBegan():
                return f"the Final Act begins: {self.card(event.source)}"
            case e.TimeMarked():
                left = f"has {count(event.markers, 'Time marker')}" if event.markers else "ends"
                return f"{self.card(event.source)} {left}"
            case e.Activated():
                return f"{self.called(event.location)} is activated"
            case e.Deactivated():
                return f"{self.called(event.location)} loses its Shrine, and is dormant again"
            case e.LocationsSwapped():
                return f"{self.all_called(event.locations)} change places"
            case e.TerrorSeen():
                who, slot = self.called(event.who), f"Terror card {event.slot + 1}"
                shown = event.card and f"{who} reveals {slot}: {self.card(event.card)}"
                return shown or f"{who} looks at {slot}"
            case e.Warded():
                return f"{self.called(event.location)} is {'no longer ' * (not event.rounds)}warded"
            case e.ItemsReshuffled():
                return "the discarded Items are shuffled back"
            case e.TrophiesRemoved():
                trophies = count(event.trophies, "Trophy", "Trophies")
                return f"{self.called(event.location)} loses {trophies}{self._why(event.source)}"
            case e.Sealed():
                return f"{self.called(event.location)} is sealed"
        return None
