"""The active investigator's actions, and the use of cards between actions and phases."""

from eldertable.games.death_may_die.rules import attack, free_actions, running, trade, wounds
from eldertable.games.death_may_die.rules.settling import Settle
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Question
from eldertable.packs.language.abilities import Use
from eldertable.packs.language.play import Reaction, Scope
from eldertable.packs.language.windows import Announce, announce, any_ready

ACTIONS = 3
REST_HEALS = 3


def actions_left(position: DeathMayDiePosition) -> int:
    allowed = ACTIONS + position.bonus("actions", position.active) + position.actions_gained
    return max(0, allowed - position.actions_spent)


def free_runs_left(position: DeathMayDiePosition) -> int:
    return max(0, position.bonus("free runs", position.active) - position.free_runs_spent)


def usable(position: DeathMayDiePosition, seat: int, with_actions: bool) -> dict[str, Reaction]:
    """The abilities that the seat could use now, by their moves."""
    if not position.hears("use", seat):
        return {}
    return {
        move: reaction
        for move, use, reaction in position.in_play(seat).uses(position)
        if (with_actions or not use.action) and use.ready(position, reaction.scope)
    }


def may_rest_here(position: DeathMayDiePosition, seat: int) -> bool:
    return position.is_safe(seat) or position.bonus("rest among enemies", seat) > 0


def ways_to_rest(position: DeathMayDiePosition, seat: int) -> wounds.Splits:
    return wounds.ways_to_heal(position, seat, REST_HEALS + position.bonus("rest", seat))


def rests(position: DeathMayDiePosition, seat: int) -> tuple[str, ...]:
    if not may_rest_here(position, seat) or position.cannot("rest", seat):
        return ()
    splits = ways_to_rest(position, seat)
    if not splits and any_ready(position, position.reactions("you rest", Scope("rest", seat))):
        splits = ((0, 0),)
    return wounds.healing_moves("rest", splits)


def _rest(position: DeathMayDiePosition, seat: int, move: str) -> None:
    position.emit(events.Rested(position.id_of(seat)))
    wounds.heal_as_chosen(position, "rest", seat, move)
    announce(position, "you rest", Scope("rest", seat))


class RestForCard(wounds.Asked, frozen=True):
    """A Rest that a card gives, outside the turn's actions."""

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return wounds.healing_moves("rest", ways_to_rest(position, self.scope.you))

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        _rest(position, self.scope.you, move)


class Act(Question[DeathMayDiePosition], frozen=True):
    """Asked in the action phase, and again between phases if there is something to use."""

    rule = "actions"

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        seat = self.seat
        if position.investigators[seat].fate:
            return ()
        acting = actions_left(position) > 0
        moves = self._actions(position) if acting else []
        unspent = acting or free_runs_left(position) > 0
        if unspent and not position.cannot("run", seat):
            moves += running.new_run(position, seat).steps(position)
        if not acting and position.in_play(seat).gives_free_actions:
            moves += [
                move for move in self._actions(position) if free_actions.payers(position, move)
            ]
        if moves:
            return (*moves, *usable(position, seat, acting), "end-actions")
        if position.holding_cards or not (uses := usable(position, seat, acting)):
            if unspent:
                return ("end-actions",)
            return ("continue",) if position.phase == "actions" else ()
        return (*uses, "continue", "hold-cards")

    def commands(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        if not any(move.startswith("run:") for move in self.moves(position)):
            return ()
        return running.new_run(position, self.seat).commands(position)

    def pauses(self, position: DeathMayDiePosition) -> bool:
        """After the last action, since the Mythos card ends the chance to undo it."""
        return position.phase == "actions" and len(self.moves(position)) == 1

    def _actions(self, position: DeathMayDiePosition) -> list[str]:
        seat = self.seat
        moves = [f"attack:{target}" for target in attack.targets(position, seat)]
        for move, action in position.pairing.actions.items():
            if action.ready(position, Scope(action.key, seat)) and not position.cannot(
                "take episode actions", seat, card=action.key
            ):
                moves.append(move)
        moves += rests(position, seat)
        if trade.possible(position, seat):
            moves.append("trade")
        return moves

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        seat = self.seat
        verb, _, thing = move.partition(":")
        if verb in ("end-actions", "continue", "hold-cards"):
            # What is given up stays given up, but an action that is gained later can be used.
            position.actions_spent += actions_left(position)
            position.free_runs_spent += free_runs_left(position)
            free_actions.give_up(position)
            position.holding_cards |= verb == "hold-cards"
            return
        position.then(Settle(), self)
        if verb == "use":
            _use(position, usable(position, seat, True)[move])
            return
        if verb == "run" and free_runs_left(position):
            position.free_runs_spent += 1
        elif not free_actions.spend(position, move):
            position.actions_spent += 1
        match verb:
            case "run":
                position.then(Announce("you run", Scope("run", seat)))
                running.new_run(position, seat).answer(position, move)
            case "attack":
                position.then(*attack.attack_steps(position, seat, thing))
            case "rest":
                _rest(position, seat, move)
            case "trade":
                position.then(trade.Trade(seat))
            case "action":
                action = position.pairing.actions[move]
                if position.hears("you take an episode action", seat):
                    position.then(Announce("you take an episode action", Scope(action.key, seat)))
                action.activate(position, Scope(action.key, seat))


def _use(position: DeathMayDiePosition, use: Reaction) -> None:
    ability = position.pack.abilities[use.ability]
    assert isinstance(ability, Use)
    position.actions_spent += ability.action
    ability.activate(position, use.scope)
