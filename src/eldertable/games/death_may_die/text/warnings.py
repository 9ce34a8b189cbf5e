"""The warning before the last move that could still avert a loss or an elimination."""

from eldertable.games.death_may_die.rules.actions import actions_left
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import DeathMayDieQuestion, Naming
from eldertable.games.death_may_die.view.loss_search import NO_LOSSES, Losses, find_losses
from eldertable.games.death_may_die.view.outcomes import this_effect
from eldertable.games.death_may_die.view.threats import threats
from eldertable.kernel.steps import Prompt
from eldertable.kernel.trial import Trial
from eldertable.packs.decks.order import known_to

_UNSURE = "No way out was found, though not all were tried."


class Warnings(Naming):
    _known: tuple[tuple[Prompt, ...], dict[str, Losses | None]] = ((), {})
    """The searches for the latest prompt, since each of its moves is compared with the others."""

    def warning(
        self,
        position: DeathMayDiePosition,
        question: DeathMayDieQuestion,
        move: str,
        trial: Trial[DeathMayDiePosition],
    ) -> str | None:
        position = known_to(position, question.seat)
        choices = self._choices(position)
        if len(choices) == 1:
            return None
        mine = self._losses(position, move, trial.position if trial.until == "question" else None)
        if mine == NO_LOSSES or trial.until == "unknown":
            return None
        if not (mine.fallen or mine.endings):
            return self._unknown_warning(position, move)
        open_question = []
        for other in choices:
            theirs = self._losses(position, other)
            if mine.worse_than(theirs):
                return self._loss_warning(position, mine)
            if not theirs.sure and other != move:
                open_question.append(other)

        # No way out is known, but these other moves may hold one.
        if mine.endings != {"track"}:
            return self._loss_warning(position, mine) if open_question and mine.sure else None
        if self._tries_to_win(position, move):
            return None
        if any(self._tries_to_win(position, other) for other in open_question):
            return self._loss_warning(position, mine)
        if open_question and self._ends_actions(position, move):
            return f"The Summoning track runs out this turn, which loses the game. {_UNSURE}"
        return None

    def _choices(self, position: DeathMayDiePosition) -> dict[str, Losses | None]:
        """The open prompt's moves and commands, each with its search once that has been made."""
        prompts, choices = self._known
        if prompts is not position.prompts:
            [prompt] = position.prompts
            choices = dict.fromkeys((*prompt.moves, *prompt.question.commands(position)))
            self._known = position.prompts, choices
        return choices

    def _losses(
        self, position: DeathMayDiePosition, command: str, after: DeathMayDiePosition | None = None
    ) -> Losses:
        choices = self._choices(position)
        if (found := choices.get(command)) is None:
            # A way out after a whole Run is a way out after its first step.
            whole = next((one for one in choices if one.startswith(f"{command} ")), None)
            safe = whole and self._losses(position, whole) == NO_LOSSES
            found = NO_LOSSES if safe else find_losses(self.game, position, command, after)
            if command in choices:
                choices[command] = found
        return found

    def _loss_warning(self, position: DeathMayDiePosition, losses: Losses) -> str:
        fallen = (seat for seat in position.clockwise() if seat in losses.fallen)
        if names := self.all_called(map(position.id_of, fallen)):
            end = f"the end of {names}{', and the game is lost' if losses.endings else ''}"
            text = f"This is {end}." if losses.sure else f"This may well be {end}."
        else:
            why = ": the Summoning track runs out" if losses.endings == {"track"} else ""
            text = f"This {'loses' if losses.sure else 'may well lose'} the game{why}."
        return text if losses.sure else f"{text} {_UNSURE}"

    def _unknown_warning(self, position: DeathMayDiePosition, move: str) -> str | None:
        """The search reached no end at all."""
        due = [threat.name for threat in threats(position) if threat.urgent]
        if not due or self._tries_to_win(position, move):
            return None
        return f"It is not clear where this leads, and this can lose the game this turn: {due[0]}."

    def _tries_to_win(self, position: DeathMayDiePosition, move: str) -> bool:
        """Whether it is a try at slaying the Elder One, the one answer to the end of the track."""
        if not (position.disrupted and position.summoned):
            return False
        if roll := position.roll:
            return move != "keep" and (roll.kind, roll.it) == ("attack", position.elder_one)
        if move == f"attack:{position.elder_one}":
            return True
        # Whatever leaves an action in hand can still be followed by an attack.
        return position.phase == "actions" and (
            move.startswith("use:") or self._leaves_an_action(position, move)
        )

    def _ends_actions(self, position: DeathMayDiePosition, move: str) -> bool:
        acting = position.phase == "actions" and actions_left(position) > 0
        return acting and not self._leaves_an_action(position, move)

    def _leaves_an_action(self, position: DeathMayDiePosition, move: str) -> bool:
        return actions_left(this_effect(self.game.rules, position, move).position) > 0
