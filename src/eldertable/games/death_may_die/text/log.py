"""Events as sentences."""

from eldertable.games.death_may_die.cards.models import FIRE, Box
from eldertable.games.death_may_die.state import events as e
from eldertable.games.death_may_die.state.pieces import Die, kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import Naming, dice_words
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.position import Result
from eldertable.packs.language.effects import capital
from eldertable.packs.language.events import AbilityUsed
from eldertable.packs.language.grammar import indefinite

_ENDINGS = {
    "elder-one-slain": "The Elder One's final stage falls. The investigators win!",
    "early-death": "An investigator fell before the Elder One was summoned. All is lost.",
    "all-eliminated": "The last investigator has fallen. All is lost.",
    "track": "The Summoning track has run out. All is lost.",
}
_MARKER = {
    "stress": ("takes {} stress", "heals {} stress", "{} stress"),
    "wounds": ("takes {} wound{s}", "heals {} wound{s}", "{} in all"),
    "sanity": ("loses {} sanity", "regains {} sanity", "{} lost in all"),
}
_RULES = {"fight": " from an attack", "fire": " from Fire", "rest": " by resting"}


def _one_face(die: Die) -> str:
    symbols = die.face.replace("-", " ").split("+")
    return " with ".join(f"{'an' if name[0] in 'aeiou' else 'a'} {name}" for name in symbols)


def _kept(roll: e.RollKept) -> str:
    shown = [count(roll.successes, "success", "successes")] if roll.successes else []
    shown += [count(roll.elder_signs, "elder sign")] if roll.elder_signs else []
    shown += [count(roll.tentacles, "tentacle")] if roll.tentacles else []
    total = listing(shown, "and")
    if not roll.successes:
        total = f"{total}, but no successes" if shown else "no successes"
    if roll.need is None:
        return f"The roll stands: {total}."
    return f"The roll {'passes' if roll.successes >= roll.need else 'fails'}: {total}."


class Log(Naming):
    def ending(self, result: Result) -> str:
        return _ENDINGS[result.ending]

    def outcome(self, position: DeathMayDiePosition) -> str:
        assert position.result is not None
        foe, events = self.called(position.elder_one), position.history.events()[::-1]
        if position.result.winners:
            stage = self.card(position.revealed_stages[-1].key)
            turn = self.investigator(position, position.active)
            return f"{foe} is slain in {turn}'s turn, as {stage} falls. The investigators win!"
        if position.result.ending == "track":
            card = next((event.card for event in events if isinstance(event, e.Advanced)), None)
            cause = self.card(card) if card else f"The advance of {foe}"
            return f"{cause} ran the Summoning track out, in turn {position.turn}. All is lost."
        fall = self._last_fall(position)
        if not fall:
            return self.ending(position.result)
        if position.result.ending == "early-death":
            return f"{fall}, before {foe} was summoned. All is lost."
        return f"{fall}, and nobody is left to face {foe}. All is lost."

    def _last_fall(self, position: DeathMayDiePosition) -> str | None:
        """Who fell last, where, and of what."""
        latest_first = position.history.events()[::-1]
        fall = next((event for event in latest_first if isinstance(event, e.Eliminated)), None)
        if fall is None:
            return None
        board = next(board for board in position.investigators if board.id == fall.who)
        track, verb = ("wounds", "died") if fall.fate == "killed" else ("sanity", "went mad")
        harms = (event for event in latest_first if isinstance(event, e.TrackMoved))
        blow = next((harm for harm in harms if (harm.who, harm.track) == (fall.who, track)), None)
        cause = self._because(blow) if blow else ""
        if cause and fall.fate == "killed":
            verb = "died of wounds"
        return f"{self.called(fall.who)} {verb}{cause} in {self.place(board.space)}"

    def event(self, event: Event) -> str:
        if isinstance(event, GameOver):
            return _ENDINGS[event.ending]
        if isinstance(event, e.RollKept):
            return _kept(event)
        if isinstance(event, AbilityUsed) and isinstance(self.pack.cards.get(event.source), Box):
            return f"{self.card(event.source)} takes effect."
        who = self.called(getattr(event, "who", None) or "fire")
        for words in (self._of_dice, self._of_boards, self._of_cards):
            if text := words(event):
                return f"{who} {text}."
        text = self._of_pieces(event) or self._of_the_table(event)
        return f"{capital(text)}." if text else super().event(event)

    def _of_dice(self, event: Event) -> str | None:
        match event:
            case e.DiceRolled(kind="attack", it=str(target)):
                return f"attacks {self.called(target)}: {dice_words(event.dice)}"
            case e.DiceRolled(kind="enemy-attack", it=str(attacker)):
                return f"is attacked by {self.called(attacker)}: {dice_words(event.dice)}"
            case e.DiceRolled(kind="fire"):
                return f"burns: {dice_words(event.dice)}"
            case e.DiceRolled():
                return f"rolls for {self.card(event.source)}: {dice_words(event.dice)}"
            case e.Converted():
                was, now = (indefinite(one.replace("-", " ")) for one in (event.was, event.symbol))
                return f"changes {was} into {now} with {self.card(event.source)}"
            case e.Rerolled():
                free = " for free" if event.free else ""
                now = "another" if event.die == event.was else _one_face(event.die)
                return f"rerolls {_one_face(event.was)}{free}, and gets {now}"
        return None

    def _of_boards(self, event: Event) -> str | None:
        match event:
            case e.TurnBegan():
                return f"begins turn {event.turn}"
            case e.ActionsGained():
                return f"gains {count(event.actions, 'action')}"
            case e.Rested():
                return "rests"
            case e.TrackMoved():
                worse, better, total = _MARKER[event.track]
                size = abs(event.change)
                change = (worse if event.change > 0 else better).format(size, s="s" * (size > 1))
                return f"{change}{self._because(event)} (now {total.format(event.value)})"
            case e.ThresholdReached():
                return f"reaches a threshold{' and gains a bonus die' if event.bonus_die else ''}"
            case e.InsanityStruck():
                return f"is seized by {self.card(event.source)}"
            case e.LevelledUp():
                return f"raises {self.card(event.source)} to level {event.level}"
            case e.Eliminated():
                return "is killed" if event.fate == "killed" else "is consumed by madness"
            case e.PartnerChosen():
                return f"is bound to {self.called(event.partner)} by {self.card(event.source)}"
            case e.CaughtFire():
                return f"catches {event.tokens} Fire"
            case e.FireWentOut():
                return "stops burning"
        return None

    def _because(self, event: e.TrackMoved) -> str:
        if event.source in self.pack.cards:
            return f" from {self.card(event.source)}"
        if event.source == "dice":
            return " for a reroll" if event.track == "stress" else " from tentacles rolled"
        if event.by:
            return f" from {self.called(event.by)}"
        return _RULES.get(event.source, "")

    def _of_cards(self, event: Event) -> str | None:
        match event:
            case e.MythosDrawn():
                symbol = ", with a Summoning symbol" * self.pack.mythos[event.source].summoning
                return f"draws the Mythos card {self.card(event.source)}{symbol}"
            case e.DiscoveryDrawn():
                return f"investigates: {self.card(event.source)}"
            case e.CardGained():
                return f"gains {self.card(event.source)}"
            case e.CardLost():
                return f"loses {self.card(event.source)}"
            case e.CardFlipped():
                return f"turns {self.card(event.was)} over to {self.card(event.source)}"
            case e.CardPassed():
                return f"hands {self.card(event.source)} to {self.called(event.to)}"
            case e.TradeRefused():
                return f"keeps {self.called(event.card)}"
            case e.CompanionWounded():
                return f"lets {self.card(event.card)} take a wound"
        return None

    def _of_pieces(self, event: Event) -> str | None:
        called = self.called
        match event:
            case e.Moved():
                verb = "is placed in" if event.placed else "moves to"
                followers = self.all_called(event.followers)
                followed = f", followed by {followers}" if followers else ""
                return f"{called(event.thing)} {verb} {self.place(event.space)}{followed}"
            case e.Forbidden():
                deed = "is not moved" if event.deed == "move" else "does not investigate"
                return f"{called(event.thing)} {deed}: {self.card(event.source)} forbids it"
            case e.Summoned():
                return f"{called(event.piece)} appears in {self.place(event.space)}"
            case e.ReserveEmpty():
                return f"no {called(event.kind)} is left in the reserve"
            case e.PieceWounded():
                verb = "takes" if event.change > 0 else "heals"
                return f"{called(event.piece)} {verb} {count(abs(event.change), 'wound')}"
            case e.PieceDestroyed():
                return f"{called(event.piece)} {'is destroyed' if event.token else 'dies'}"
            case e.PieceRemoved():
                return f"{called(event.piece)} is removed"
            case e.TokenPut() if event.on in self.pack.investigators:
                return f"{called(event.on)} now carries {called(event.piece)}"
            case e.TokenPut() if kind_of(event.piece) == FIRE:
                return f"Fire breaks out in {self.place(event.on)}"
            case e.TokenPut():
                return f"{called(event.piece)} is now in {self.place(event.on)}"
            case e.PassageLocked():
                one, other = map(self.place, event.between)
                return f"{called(event.piece)} bars the way between {one} and {other}"
            case e.TokenRevealed():
                return f"{called(event.was)} is turned up: {self.card(event.source)}"
        return None

    def _of_the_table(self, event: Event) -> str | None:
        match event:
            case e.StoryBegan():
                team = self.all_called(event.investigators)
                episode, foe = self.pack.episodes[event.episode], self.called(event.elder_one)
                return f"{episode.name}: {team} stand against {foe}"
            case e.CounterChanged():
                value = self.counter_value(event.counter, event.value)
                return f"{self.card(event.counter)} is now {value}"
            case e.MarksChanged():
                return f"{self.card(event.source)} now has {count(event.marks, 'mark')}"
            case e.MythosPutBack():
                return f"{self.card(event.card)} is shuffled back"
            case e.MythosReshuffled():
                return "the Mythos discards are shuffled back into the deck"
            case e.Advanced():
                mover = "Progression token" if event.summoned else "Elder One"
                last = self.pack.numbers.track_spaces
                return f"the {mover} advances to space {event.track} of {last}"
            case e.RitualDisrupted():
                return "the ritual is disrupted: the Elder One can now be killed"
            case e.StageDefeated():
                return f"stage {event.stage}, {self.card(event.source)}, is defeated"
            case e.StageRevealed():
                return f"stage {event.stage} is revealed: {self.card(event.source)}"
        return None
