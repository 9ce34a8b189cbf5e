"""Events as the log's rows: one for each action, roll and card, under a heading for each turn."""

from msgspec.structs import replace

from eldertable.games.death_may_die.cards import models
from eldertable.games.death_may_die.state import events as e
from eldertable.games.death_may_die.state.pieces import Die, kind_of
from eldertable.games.death_may_die.text.naming import Naming, face_words
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.kernel.plugins.outline import Mark, Outline, ShownDie
from eldertable.packs.language.abilities import Action
from eldertable.packs.language.events import AbilityUsed, Prevented

_ROLL = "roll"
_RUN = "run"
_ELDER_ONE = "elder-one"
_RULES_OF_A_ROLL = ("dice", "attack", "fight")


def _shown(die: Die) -> ShownDie:
    return ShownDie(die.face, face_words(die), die.colour)


class Outlines(Naming):
    def outline(self, event: Event, before: Event | None) -> Outline | None:
        if row := self._row(event):
            return row
        marks, cause = self._marks(event), event.cause
        card = self.pack.cards.get(cause)
        if isinstance(card, models.Stage):
            # No event announces a stage's effects.
            return Outline("step", cause, "", card.name, (_ELDER_ONE,), _ELDER_ONE, marks=marks)
        if isinstance(event, e.TokenRevealed):
            return Outline(topics=(cause,), marks=marks)
        # A card or a roll goes on after whatever interrupted it.
        if cause in _RULES_OF_A_ROLL:
            return Outline(joins=_ROLL, marks=marks)
        if card and not isinstance(card, models.Box | models.Mode):
            return Outline(joins=cause, marks=marks)
        return Outline(marks=marks) if marks else None

    def _by(self, who: str, title: str, *topics: str, marks: tuple[Mark, ...] = ()) -> Outline:
        return Outline("action", who, self.called(who), title, topics, marks=marks)

    def _row(self, event: Event) -> Outline | None:
        match event:
            case e.Moved(source="run"):
                run = self._by(event.thing, f"runs to {self.place(event.space)}", _RUN)
                return replace(run, role="step", joins=_RUN)
            case e.DiceRolled():
                return replace(self._roll(event), dice=tuple(map(_shown, event.dice)))
            case e.Rerolled():
                return Outline(joins=_ROLL, dice=(_shown(event.die),), replaces_die=event.index)
            case AbilityUsed():
                return self._ability(event)
            case e.TurnBegan():
                return Outline(
                    "heading", event.who, title=f"Turn {event.turn}: {self.called(event.who)}"
                )
            case e.Rested():
                return self._by(event.who, "rests")
            case e.MythosDrawn(source=card):
                marks = (Mark("summoning", "Summoning symbol"),) * self.pack.mythos[card].summoning
                return Outline(
                    "action", card, "", f"Mythos: {self.card(card)}", (card,), marks=marks
                )
            case e.DiscoveryDrawn(source=card):
                return self._by(event.who, f"discovers {self.card(card)}", card)
            case e.InsanityStruck(source=card):
                return self._by(event.who, f"is seized by {self.card(card)}", card)
            case e.TokenPut(source="trade"):
                return replace(
                    self._by(event.on, "is handed a token", "trade", marks=self._marks(event)),
                    role="step",
                    joins="trade",
                )
            case e.Forbidden():
                return Outline("action", event.thing)
            case e.Converted():
                change = " into ".join(one.replace("-", " ") for one in (event.was, event.symbol))
                return Outline(joins=_ROLL, marks=(Mark("ability", text=change),))
            case e.CardPassed() | e.TradeRefused():
                trade = self._by(event.who, "trades", "trade", marks=self._marks(event))
                return replace(trade, role="step", joins="trade")
            case e.Eliminated():
                return Outline("action", event.who)
            case e.Advanced():
                return Outline("action", topics=(_ELDER_ONE,))
            case e.RitualDisrupted() | e.StoryBegan() | GameOver() | Adjusted():
                return Outline("action")
            case e.StageRevealed() | e.StageDefeated():
                return Outline("action", event.source, topics=(_ELDER_ONE,))
        return None

    def _roll(self, roll: e.DiceRolled) -> Outline:
        match roll:
            case e.DiceRolled(kind="attack", it=str(target)):
                return self._by(roll.who, f"attacks {self.called(target)}", _ROLL)
            case e.DiceRolled(kind="enemy-attack", it=str(attacker)):
                return self._by(attacker, f"attacks {self.called(roll.who)}", _ROLL)
            case e.DiceRolled(kind="fire"):
                return self._by(roll.who, "burns", _ROLL)
        row = self._by(roll.who, f"rolls for {self.card(roll.source)}", _ROLL, roll.source)
        if isinstance(self.pack.cards.get(roll.source), Action):
            return replace(row, role="detail", joins=roll.source)
        return row

    def _ability(self, used: AbilityUsed) -> Outline:
        key, card = used.source, self.pack.cards.get(used.source)
        if isinstance(card, Action):
            return self._by(used.who, self.action_told(card), key)
        if isinstance(card, models.Side):
            return self._by(used.who, f"uses {card.name}", key)
        if isinstance(card, models.Box | models.Stage | models.Mode):
            return Outline("step", key, "", self.card(key), (key,), key)
        return Outline(topics=(key,), marks=(Mark("ability", text=self.card(key)),))

    def _marks(self, event: Event) -> tuple[Mark, ...]:
        mark = self._investigator_mark(event) or self._piece_mark(event) or self.deck_mark(event)
        return (mark,) if mark else ()

    def _investigator_mark(self, event: Event) -> Mark | None:
        match event:
            case e.TrackMoved():
                change = -event.change if event.track == "sanity" else event.change
                name = f"{self.called(event.who)}'s {event.track}"
                return Mark(event.track, name, change, who=event.who)
            case e.RollKept(need=int(need)):
                passed = event.successes >= need
                return Mark("passed", "Passed") if passed else Mark("failed", "Failed")
            case e.CaughtFire():
                name = f"Fire on {self.called(event.who)}"
                return Mark("fire", name, event.tokens, who=event.who)
            case e.LevelledUp():
                return Mark("level", text=f"{self.card(event.source)} {event.level}", who=event.who)
            case e.CardGained() | e.CardFlipped():
                return Mark("gained", text=self.card(event.source), who=event.who)
            case e.CardPassed():
                return Mark("gained", text=self.card(event.source), who=event.to)
            case e.CardLost():
                return Mark("lost", text=self.card(event.source), who=event.who)
            case e.CompanionWounded():
                return Mark("wounds", text=self.card(event.card))
            case e.ActionsGained():
                return Mark("action", "Actions", event.actions, who=event.who)
            case Prevented():
                return Mark("prevented")
        return None

    def _piece_mark(self, event: Event) -> Mark | None:
        match event:
            case e.PieceWounded():
                return Mark("hit", f"{self.called(event.piece)}'s wounds", event.change)
            case e.PieceDestroyed():
                return Mark("killed")
            case e.Summoned():
                return Mark("summoned", text=self.called(event.piece))
            case e.Moved():
                return Mark("moved", f"{self.called(event.thing)} moves", who=event.thing)
            case e.TokenRevealed():
                return Mark("revealed", text=self.card(event.source))
            case e.TokenPut() if kind_of(event.piece) == models.FIRE:
                return Mark("fire", "Fire on the map", 1)
            case e.TokenPut():
                carrier = event.on if event.on in self.pack.investigators else ""
                name = self.pack.names[kind_of(event.piece)]
                return Mark("token", name, 1, name, carrier)
            case e.CounterChanged():
                value = self.counter_value(event.counter, event.value)
                return Mark("counter", text=f"{self.card(event.counter)}: {value}")
        return None
