"""Why a move is not allowed, and when a legal one is sure to be fatal."""

from collections.abc import Sequence

from eldertable.games.death_may_die.rules import actions, attack, dice, sanity, trade, wounds
from eldertable.games.death_may_die.state import Story
from eldertable.games.death_may_die.verbs import tracks
from eldertable.games.death_may_die.words.naming import Naming
from eldertable.kernel.steps import Question
from eldertable.packs.control import Decide
from eldertable.packs.effects import Effect, all_payable, clause, sentence
from eldertable.packs.play import Scope
from eldertable.packs.windows import Offer, trigger_of


class Cautions(Naming):
    def barred(self, state: Story, question: Question[Story]) -> dict[str, str]:
        if not isinstance(question, actions.Act):
            return {}
        legal = question.moves(state)
        kinds = {move.partition(":")[0] for move in legal}
        reasons = {
            "run": self._forbidden(state, "run"),
            "rest": self._forbidden(state, "rest") or self._no_rest(state),
            "trade": self._forbidden(state, "trade") or self._no_trade(state),
            **{f"attack:{enemy}": self._no_attack(state, enemy) for enemy in state.enemies},
            **self._no_episode_action(state),
        }
        spent = None if actions.actions_left(state) else "You have no actions left."
        return {
            move: spent or reason or "That is not possible now."
            for move, reason in reasons.items()
            if move not in legal and move not in kinds
        }

    def _forbidden(self, state: Story, deed: str, it: str | None = None) -> str | None:
        card = state.cannot(deed, state.active, it)
        return f"{self.card(card)} forbids it." if card else None

    def _no_rest(self, state: Story) -> str:
        if state.is_safe(state.active):
            return "You have no stress or wounds to heal."
        return "You can Rest only in a Safe space, one with no enemies."

    def _no_trade(self, state: Story) -> str | None:
        if not state.company(state.active):
            return "No other investigator is in your space."
        tradable = trade.handovers(state, state.active)
        return None if tradable else "Nobody here has an Item or a Companion to trade."

    def _no_attack(self, state: Story, enemy: str) -> str | None:
        if enemy == state.elder_one and not state.disrupted:
            return "The Elder One cannot be harmed until the ritual is disrupted."
        if attack.open_to_attack(state, state.active, enemy):
            return f"{self.called(enemy)} is out of your reach."
        return self._forbidden(state, "attack", enemy)

    def _no_episode_action(self, state: Story) -> dict[str, str | None]:
        reasons: dict[str, str | None] = {}
        for action in state.pairing.episode.actions:
            scope, reason = Scope(action.key, state.active), "It would do nothing here."
            if action.safe and not state.is_safe(state.active):
                reason = "It needs a Safe space, one with no enemies."
            elif action.condition and not action.condition.holds(state, scope):
                reason = sentence(f"it can be done only if {action.condition.text()}")
            elif action.spent(state, scope):
                reason = f"It can be done once per {action.period}."
            elif not all_payable(action.pay, state, scope):
                reason = sentence(f"you cannot {clause(action.pay)}")
            reasons[f"action:{action.id}"] = reason
        return reasons

    def warning(self, state: Story, question: Question[Story], move: str) -> str | None:
        seat, hurt, lost = _certain_harm(state, question, move)
        investigator, numbers = state.investigators[seat], state.pack.numbers
        scope, asked = Scope("", seat), isinstance(question, wounds.ShareWounds)

        def may_react(*windows: str) -> bool:
            return any(state.reactions(window, scope) for window in windows)

        if not asked:
            sides = state.pack.sides
            hurt -= sum((sides[held.card].health or 0) - held.wounds for held in investigator.cards)
            hurt = 0 if may_react("you would take wounds") else hurt
        killed = investigator.wounds + hurt >= numbers.fatal_wounds
        mad = sanity.next_stop(state, seat) == numbers.madness_at <= investigator.sanity + lost
        if killed and not may_react("you would be killed"):
            fate = "kills"
        elif mad and not may_react("you would lose sanity", "you would go mad"):
            fate = "takes the last sanity of"
        else:
            return None
        loses = ", and the game is lost" if not state.summoned else ""
        return f"This {fate} {self.called(investigator.id)}{loses}."


def _certain_harm(state: Story, question: Question[Story], move: str) -> tuple[int, int, int]:
    """Whom the move harms, with the wounds and the sanity that it is sure to cost."""
    asked: object = question
    match asked:
        case dice.Reroll() if move == "keep":
            roll = dice.on_the_table(state)
            results = dice.tally(state, roll)
            hurts = roll.kind in ("enemy-attack", "fire")
            return roll.seat, results.successes * hurts, results.tentacles
        case wounds.ShareWounds() if move == "take-wounds":
            return asked.seat, asked.left, 0
        case Decide():
            branch = state.pack.effects[asked.effect].branches()[move]  # type: ignore[attr-defined]
            return _harm(state, asked.scope, branch.pay + branch.do)
        case Offer() if move != "skip":
            reaction = asked.options(state)[move]
            return _harm(state, reaction.scope, trigger_of(state, reaction).pay)
        case actions.Act() if move.startswith("use:"):
            use = actions.usable(state, asked.seat, True)[move]
            return _harm(state, use.scope, state.pack.abilities[use.ability].pay)  # type: ignore[attr-defined]
    return question.seat, 0, 0


def _harm(state: Story, scope: Scope, effects: Sequence[Effect]) -> tuple[int, int, int]:
    """Only the opening effects count, since a later one might follow some healing."""
    hurt = lost = 0
    for effect in effects:
        if isinstance(effect, tracks.TakeWounds) and effect.who.is_you:
            hurt += effect.take_wounds.value(state, scope)
        elif isinstance(effect, tracks.LoseSanity) and effect.who.is_you:
            lost += effect.lose_sanity.value(state, scope)
        else:
            break
    return scope.you, hurt, lost
