"""Cthulhu Dice in words."""

from eldertable.games.cthulhu_dice import events, losses, turn
from eldertable.games.cthulhu_dice.credits import credits_of
from eldertable.games.cthulhu_dice.state import CthulhuDicePosition, Face
from eldertable.games.cthulhu_dice.view import View
from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.outline import Mark, Outline, ShownDie
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.position import Result
from eldertable.kernel.steps import Question
from eldertable.kernel.trial import Trial

FACES: dict[Face, str] = {
    "yellow-sign": "the Yellow Sign",
    "tentacle": "the Tentacle",
    "elder-sign": "the Elder Sign",
    "cthulhu": "Cthulhu",
    "eye": "the Eye",
}


class DiceWording(Wording[CthulhuDicePosition]):
    def name(self, cultist: int | None) -> str:
        if cultist is None:
            return "Cthulhu"
        rank, seat = divmod(cultist, self.game.players)
        if self.game.options["cultists"] == 1:
            return self.names[seat]
        return f"{self.names[seat]} {'I' * (rank + 1)}"

    def event(self, event: Event) -> str:
        match event:
            case events.Cursed(caster, victim):
                return f"{self.name(caster)} curses {self.name(victim)}."
            case events.Rolled(roller, face):
                return f"{self.name(roller)} rolls {FACES[face]}."
            case events.EyeChosen(roller, face):
                return f"{self.name(roller)} turns the Eye into {FACES[face]}."
            case events.SanityMoved(source, None, "tentacle"):
                return f"{self.name(source)} loses 1 Sanity, to Cthulhu: the Caster is mad."
            case events.SanityMoved(source, None):
                return f"{self.name(source)} loses 1 Sanity to Cthulhu."
            case events.SanityMoved(source, target):
                return f"{self.name(target)} takes 1 Sanity from {self.name(source)}."
            case events.NothingToTake(source):
                return f"{self.name(source)} has no Sanity to take."
            case events.WentMad(cultist):
                return f"{self.name(cultist)} goes mad."
            case events.Recovered(cultist):
                return f"{self.name(cultist)} is sane again."
            case GameOver(winners, ending):
                return self.ending(Result(winners, ending))
        raise TypeError(event)

    def outline(self, event: Event, before: Event | None) -> Outline | None:
        match event:
            case events.Cursed(caster):
                return Outline("heading", str(caster % self.game.players))
            case events.Rolled(roller, face) | events.EyeChosen(roller, face):
                seat = str(roller % self.game.players)
                die = ShownDie(face, FACES[face].removeprefix("the "))
                if isinstance(event, events.EyeChosen):
                    return Outline(dice=(die,))
                return Outline(
                    "action", seat, self.name(roller), f"rolls {FACES[face]}", dice=(die,)
                )
            case events.SanityMoved(source, target):
                changes = ((source, -1), (target, 1))
                marks = (self._sanity(one, change) for one, change in changes if one is not None)
                return Outline(marks=tuple(marks))
            case events.WentMad(cultist):
                return Outline(marks=(Mark("mad", text=f"{self.name(cultist)} goes mad"),))
            case events.Recovered(cultist):
                return Outline(marks=(Mark("sane", text=f"{self.name(cultist)} is sane"),))
            case GameOver():
                return Outline("action")
        return None

    def _sanity(self, cultist: int, change: int) -> Mark:
        name = self.name(cultist)
        return Mark("sanity", f"{name}'s Sanity", change, name)

    def ending(self, result: Result) -> str:
        if not result.winners:
            return "Everyone is mad. Cthulhu wins."
        winner = self.names[result.winners[0]]
        if self.game.options["cultists"] == 1:
            return f"{winner} is the last one sane, and wins."
        return f"{winner} leads the last sane cult, and wins."

    def credits(self, position: CthulhuDicePosition) -> list[Credit]:
        return credits_of(position)

    def board(self, view: View) -> list[str]:
        roles = {view.caster: " (Caster)", view.victim: " (Victim)"}
        return [
            *(
                f"{self.name(number)}{roles.get(number, '')}: "
                + (f"{cultist.sanity} Sanity" if cultist.sanity else "mad")
                for number, cultist in enumerate(view.cultists)
            ),
            f"Cthulhu: {view.cthulhu} Sanity",
        ]

    def task(self, position: CthulhuDicePosition, question: Question[CthulhuDicePosition]) -> str:
        match question:
            case turn.Cast():
                return "choose a Victim"
            case turn.Respond():
                return f"roll in reply to {self.name(position.caster)}"
        return "choose what the Eye becomes"

    def question(
        self, position: CthulhuDicePosition, question: Question[CthulhuDicePosition]
    ) -> str:
        rivals = self.game.options["cultists"] > 1
        caster = self.name(position.caster)
        match question:
            case turn.Cast():
                return f"Choose a Victim for {caster}." if rivals else "Choose a Victim to curse."
            case turn.Respond(roller=roller):
                victim = self.name(roller) if rivals else "you"
                return f"{caster} cursed {victim}. Roll in reply."
        return "You rolled the Eye. Choose what it becomes."

    def move(
        self, position: CthulhuDicePosition, question: Question[CthulhuDicePosition], move: str
    ) -> str:
        match question:
            case turn.Cast():
                return f"Curse {self.name(turn.victim_of(move))}"
            case turn.ChooseEye(roller=roller):
                return self._eye_label(position, roller, turn.EYE_CHOICES[move])
        return "Roll the die"

    def _eye_label(self, position: CthulhuDicePosition, roller: int, face: Face) -> str:
        title = FACES[face].removeprefix("the ")
        if face == "cthulhu":
            return f"{title}: everyone loses 1 Sanity"
        trial = position.copy()
        turn.resolve(trial, roller, face)
        outcome = trial.record()[0]
        if isinstance(outcome, events.NothingToTake):
            return f"{title}: nothing happens"
        return f"{title}: {self.event(outcome).removesuffix('.')}"

    def preview(
        self,
        position: CthulhuDicePosition,
        question: Question[CthulhuDicePosition],
        command: str,
        trial: Trial[CthulhuDicePosition],
    ) -> str:
        if not isinstance(question, turn.ChooseEye):
            return ""
        told = [event for event in trial.events if not isinstance(event, events.EyeChosen)]
        if turn.EYE_CHOICES[command] != "cthulhu":
            return " ".join(map(self.event, told))
        rest = [event for event in told if not isinstance(event, events.SanityMoved)]
        lost = ["Everyone loses 1 Sanity."] if len(rest) < len(told) else []
        mad = [event for event in rest if isinstance(event, events.WentMad)]
        if len(mad) > 1:
            lost.append(f"{listing([self.name(one.cultist) for one in mad], 'and')} go mad.")
            rest = [event for event in rest if event not in mad]
        return " ".join([*lost, *map(self.event, rest)]) or "Nothing happens."

    def barred(
        self, position: CthulhuDicePosition, question: Question[CthulhuDicePosition]
    ) -> dict[str, str]:
        if not isinstance(question, turn.Cast):
            return {}
        reasons = {
            f"curse:{cultist}": f"{self.name(cultist)} is mad, and the mad cannot be Victims."
            for cultist, sanity in enumerate(position.sanity)
            if not sanity
        }
        return reasons | {f"curse:{position.caster}": "The Caster cannot be their own Victim."}

    def warning(
        self,
        position: CthulhuDicePosition,
        question: Question[CthulhuDicePosition],
        move: str,
        trial: Trial[CthulhuDicePosition],
    ) -> str | None:
        # Only the Eye: whoever is cursed, two Elder Signs would let the game go on.
        if not isinstance(question, turn.ChooseEye):
            return None
        losing = losses.losing_eyes(position)
        if move in losing and len(losing) < len(turn.EYE_CHOICES):
            return "This choice loses you the game."
        return None
