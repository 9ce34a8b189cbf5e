"""Answers to the questions of one's own turn: actions, Runs, Rests and Trades."""

from collections.abc import Sequence

from eldertable.games.death_may_die.bots.standard.card_values import card_worth, token_worth
from eldertable.games.death_may_die.bots.standard.choices import best
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.bots.standard.needs import STEP
from eldertable.games.death_may_die.bots.standard.plans import REST, Planner
from eldertable.games.death_may_die.bots.standard.survey import Job
from eldertable.games.death_may_die.bots.vetoes import IDLE_REST
from eldertable.games.death_may_die.rules import actions, dice, free_actions, trade, wounds
from eldertable.games.death_may_die.rules.fight import Fight
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.packs.language.abilities import Use
from eldertable.packs.language.play import Scope

Moves = Sequence[str]
_WORTH_USING = 0.15
_WORTH_TRADING = 0.8


def _uses(judge: Judge, moves: Moves) -> tuple[str | None, list[Job]]:
    """The best card to use for free, if one is worth it, and the uses that take an action."""
    position, extra = judge.position, []
    free = {}
    if any(move.startswith("use:") for move in moves):
        for move, use in actions.usable(position, judge.seat, True).items():
            ability = position.pack.abilities[use.ability]
            if move in moves and isinstance(ability, Use):
                worth = judge.worth(ability.pay + ability.use, use.scope)
                if ability.action:
                    extra.append(Job(worth, move, 0))
                elif worth > _WORTH_USING:
                    free[move] = worth
    return max(free, key=free.__getitem__, default=None), extra


def face(judge: Judge, question: Fight, moves: Moves) -> str:
    attacks = [move for move in moves if move.startswith("face:")]
    return _uses(judge, moves)[0] or best(attacks, judge.menace)


def act(judge: Judge, question: actions.Act, moves: Moves) -> str:
    free, extra = _uses(judge, moves)
    if free:
        return free
    if "end-actions" not in moves:
        return "continue"
    if costless := _free_action(judge, moves):
        return costless
    if "trade" in moves:
        extra.append(Job(sum(_gifts(judge).values()), "trade", 0))
    planner = Planner(judge, [job for job in extra if job.gain > 0])
    if not any(move.startswith(f"{REST}:") for move in moves):
        planner.survey.rule_out_all_but(moves)
    planned = planner.best(may_run=any(move.startswith("run:") for move in moves))
    if planned == REST and IDLE_REST in moves:
        return IDLE_REST
    if planned and planned in moves:
        return planned
    # What was planned may also cost more stress than there is room for.
    return _spare_work(judge, moves) or "end-actions"


def _spare_work(judge: Judge, moves: Moves) -> str | None:
    """Something to do here with an action that would otherwise be thrown away."""
    if rests := [move for move in moves if move.startswith(f"{REST}:") and move != IDLE_REST]:
        return heal(judge, judge.seat, rests)
    position, me, worths = judge.position, judge.me, {}
    here = position.investigators[judge.seat].space
    may_go_mad = me.next_stop == me.mind <= dice.STANDARD_DICE
    for move in moves:
        verb, _, target = move.partition(":")
        if verb == "attack" and not may_go_mad:
            worths[move] = judge.strike(target, me.attack(target, here).successes)
    return max((move for move in worths if worths[move] > 0), key=worths.__getitem__, default=None)


def _free_action(judge: Judge, moves: Moves) -> str | None:
    """The best of the actions that cost nothing, if one does any good."""
    position, seat = judge.position, judge.seat
    if not position.in_play(seat).gives_free_actions:
        return None
    here, worths = position.investigators[seat].space, {}
    for move in (move for move in moves if free_actions.payers(position, move)):
        verb, _, thing = move.partition(":")
        if verb == REST:
            stress, hurt = wounds.healing(move)
            worths[move] = -judge.me.stress_cost(-stress) - judge.me.wounds_cost(-hurt)
        elif verb == "attack":
            hits, _, tentacles = judge.me.attack(thing, here)
            worths[move] = judge.strike(thing, hits) - judge.me.tentacles_cost(tentacles)
        elif verb == "trade":
            worths[move] = sum(_gifts(judge).values())
        else:
            action = position.pairing.actions[move]
            worths[move] = judge.worth(action.pay + action.do, Scope(action.key, seat))
    worthwhile = (move for move in worths if worths[move] > _WORTH_USING)
    return max(worthwhile, key=worths.__getitem__, default=None)


def heal(judge: Judge, seat: int, moves: Moves) -> str:
    patient = judge.risks(seat)

    def cost(move: str) -> float:
        stress, hurt = wounds.healing(move)
        return patient.stress_cost(-stress) + patient.wounds_cost(-hurt)

    return min(moves, key=cost)


def run_on(judge: Judge, question: Running, moves: Moves) -> str:
    runner = judge if question.runner == judge.seat else Judge(judge.position, question.runner)
    move = Planner(runner).best(question, not judge.position.cannot("run", runner.seat))
    return move if move and move in moves else "stop"


def leave(judge: Judge, question: Leave, moves: Moves) -> str:
    followers = [move.removeprefix("leave:") for move in moves if move.startswith("leave:")]
    followers = [enemy for enemy in followers if enemy not in judge.needs.lures]
    return f"leave:{max(followers, key=judge.menace)}" if followers else "go"


def _gifts(judge: Judge) -> dict[str, float]:
    """It offers cards that would do more for another, and asks only for what the ritual needs."""
    position, gifts, strays = judge.position, {}, judge.needs.strays()
    for move, (giver, card, receiver) in trade.handovers(position, judge.seat).items():
        if card in position.tokens and position.tokens[card].kind in judge.needs.kits:
            if strays.get(card) == receiver:
                gifts[move] = STEP
            continue
        gain = _better_with(judge, card, giver, receiver)
        if giver == judge.seat and gain > _WORTH_TRADING:
            gifts[move] = gain
    return gifts


def _better_with(judge: Judge, card: str, giver: int, receiver: int) -> float:
    """A card is worth less to somebody who will not last long enough to use it."""
    worth = token_worth if card in judge.position.tokens else card_worth
    theirs, mine = (
        worth(judge.position, seat, card) * min(1, 0.4 + judge.risks(seat).mind / 5)
        for seat in (receiver, giver)
    )
    return theirs - mine


def hand_over(judge: Judge, question: trade.Trade, moves: Moves) -> str:
    gifts = {move: gain for move, gain in _gifts(judge).items() if move in moves}
    return max(gifts, key=gifts.__getitem__, default="end-trade")


def consent(judge: Judge, question: trade.Consent, moves: Moves) -> str:
    """Whoever asks has a reason. Only a Companion that stands between it and death is kept."""
    side = judge.position.pack.sides.get(question.card)
    shield = side and side.health
    fatal = judge.position.pack.numbers.fatal_wounds
    return "refuse" if shield and judge.me.wounds >= fatal - 1 else "agree"
