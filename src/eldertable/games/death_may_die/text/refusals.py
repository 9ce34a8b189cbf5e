"""The reason for each move that is not allowed."""

from eldertable.games.death_may_die.cards.models import MAX_LEVEL
from eldertable.games.death_may_die.rules import (
    actions,
    attack,
    free_actions,
    holding,
    sanity,
    trade,
)
from eldertable.games.death_may_die.rules.running import Running
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.naming import DeathMayDieQuestion, Naming
from eldertable.packs.language.effects import all_payable, clause, sentence
from eldertable.packs.language.play import Scope


class Refusals(Naming):
    def barred(
        self, position: DeathMayDiePosition, question: DeathMayDieQuestion
    ) -> dict[str, str]:
        match question:
            case actions.Act():
                return self._no_action(position, question)
            case Running():
                return self._locked_ways(position, question.runner)
            case sanity.LevelUp():
                return self._no_level(position, question)
            case trade.Trade():
                return self._no_handover(position, question.seat)
        return {}

    def _no_action(self, position: DeathMayDiePosition, question: actions.Act) -> dict[str, str]:
        legal = question.moves(position)
        kinds = {move.partition(":")[0] for move in legal}
        targets = attack.pieces(position, position.pairing.spaces)
        reasons = {
            "run": self._forbidden(position, "run"),
            "rest": self._forbidden(position, "rest") or self._no_rest(position),
            "trade": self._forbidden(position, "trade") or self._no_trade(position),
            **{f"attack:{id}": self._no_attack(position, id) for id in targets},
            **self._locked_ways(position, question.seat),
            **self._no_episode_action(position),
        }
        spent = None if actions.actions_left(position) else "You have no actions left."
        return {
            move: (not free_actions.payers(position, move) and spent)
            or reason
            or "That is not possible now."
            for move, reason in reasons.items()
            if move not in legal and move not in kinds
        }

    def _forbidden(self, position: DeathMayDiePosition, action: str, it: str | None = None) -> str:
        return self.forbidden_by(position.cannot(action, position.active, it))

    def _no_rest(self, position: DeathMayDiePosition) -> str:
        if actions.may_rest_here(position, position.active):
            return "You have no stress or wounds to heal."
        return "You can Rest only in a Safe space, one with no enemies."

    def _no_trade(self, position: DeathMayDiePosition) -> str | None:
        if not position.company(position.active):
            return "No other investigator is in your space."
        tradable = trade.handovers(position, position.active)
        goods = "anything" if position.pairing.tradable else "an Item or a Companion"
        return None if tradable else f"Nobody here has {goods} to trade."

    def _no_attack(self, position: DeathMayDiePosition, enemy: str) -> str | None:
        if enemy == position.elder_one and not position.disrupted:
            return "The Elder One cannot be harmed until the ritual is disrupted."
        if attack.open_to_attack(position, position.active, enemy):
            return f"{self.called(enemy)} is out of your reach."
        return self._forbidden(position, "attack", enemy)

    def _no_episode_action(self, position: DeathMayDiePosition) -> dict[str, str | None]:
        reasons: dict[str, str | None] = {}
        for action in position.pairing.episode.actions:
            scope, reason = Scope(action.key, position.active), "It would do nothing here."
            if card := position.cannot("take episode actions", position.active, card=action.key):
                reason = self.forbidden_by(card)
            elif action.safe and not position.is_safe(position.active):
                reason = "It needs a Safe space, one with no enemies."
            elif action.condition and not action.condition.holds(position, scope):
                reason = sentence(f"it can be done only if {action.condition.text()}")
            elif action.spent(position, scope):
                reason = f"It can be done once per {action.period}."
            elif not all_payable(action.pay, position, scope):
                reason = sentence(f"you cannot {clause(action.pay)}")
            reasons[f"action:{action.id}"] = reason
        return reasons

    def _locked_ways(self, position: DeathMayDiePosition, seat: int) -> dict[str, str]:
        here = position.investigators[seat].space
        return {
            f"run:{beyond}": f"{self.called(id)} bars the way."
            for id, token in position.tokens.items()
            if token.bars and here in (token.space, token.bars)
            for beyond in (token.space, token.bars)
            if beyond != here and beyond not in position.graph.adjacent[here]
        }

    def _no_level(self, position: DeathMayDiePosition, question: sanity.LevelUp) -> dict[str, str]:
        own = position.pack.investigators[position.id_of(question.seat)].skill_keys
        return {
            f"level:{skill}": f"{self.card(skill)} is already at level {MAX_LEVEL}."
            if skill in own
            else f"{self.card(skill)} is only lent to you, so it cannot rise."
            for skill in position.skill_levels(question.seat)
            if f"level:{skill}" not in question.moves(position)
        }

    def _no_handover(self, position: DeathMayDiePosition, seat: int) -> dict[str, str]:
        traders = (seat, *position.company(seat))
        kept = {
            f"pass:{id}:{position.id_of(receiver)}": f"{self.called(id)} cannot be traded."
            for id, token in position.tokens.items()
            if token.carrier in traders and token.kind not in position.pairing.tradable
            for receiver in traders
            if receiver != token.carrier
        }
        return kept | {
            f"pass:{held.card}:{position.id_of(receiver)}": "A Condition can never be traded."
            for giver in traders
            for held in position.investigators[giver].cards
            if not holding.tradable(position, held.card)
            for receiver in traders
            if receiver != giver
        }
