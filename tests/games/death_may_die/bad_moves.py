"""Finds plainly bad moves by running the rules on copies. It uses nothing of the bots' own."""

from itertools import combinations, product

from msgspec.structs import replace

from eldertable.bots import Bot
from eldertable.games.death_may_die.bots.expert import hint
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules import actions, dice, fight, tokens, wounds
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.view.odds.rolls import figures_for
from eldertable.games.death_may_die.view.trials import Answer, FixedChance, play_out
from eldertable.kernel.chance import Seeded

KINDS = REROLLS, RUNS, RESTS, TURNS = (
    "Rerolls that cannot help",
    "Runs to nowhere",
    "Rests that heal nothing",
    "Turns with an action thrown away",
)
_MOST_REROLLS = 4
_DOOMS = ("to be eliminated", "to advance the track", "to lose the game")


def judged_game(state, player, seed):
    """Play to the end. For each move of one of the kinds, yield the kind and any fault."""
    command, before_run, wasted = [], None, None
    while state.result is None:
        seat, position = state.waiting[0], state.position
        question, observation = position.prompts[0].question, state.seen_by(seat)
        if before_run and not _in_a_run(position):
            yield RUNS, idle_run(before_run, position)
            before_run = None
        if not (command and _in_a_run(position) and command[0] in observation.moves):
            command = _command(observation, player, seed)
        move = command.pop(0)
        if isinstance(question, dice.Reroll) and move != "keep":
            yield REROLLS, hopeless_reroll(position, move)
        elif isinstance(question, actions.Act) and move.startswith("run:"):
            before_run = position.copy()
        elif move.startswith("rest:"):
            yield RESTS, move == "rest:0-stress:0-wounds" and move
        if position.phase == "actions" and move == "end-actions":
            wasted = wasted or work_left(position)
        turn = position.turn
        state.play(seat, move)
        if turn and (state.result or state.position.turn > turn):
            yield TURNS, wasted
            wasted = None


def _command(observation, player, seed):
    if player != "hints":
        return [Bot(player, seed).choose(observation)]
    return hint(observation, Seeded.of(seed, observation.prompt.id), list("ABCDE"))[0].split()


def _in_a_run(position):
    """Whatever a step sets off is asked with the rest of the Run still pending."""
    [prompt] = position.prompts
    return any(isinstance(step, Running | Leave) for step in (prompt.question, *prompt.rest))


def idle_run(before, after):
    """It ended where it began, with no enemy shaken off or hurt, and the ritual standing."""
    seat = before.active
    here = before.investigators[seat].space
    if after.turn != before.turn or after.investigators[seat].space != here:
        return None
    shaken_off = set(before.enemies_at(here)) - set(after.enemies_at(here))
    hurt = any(after.wounds_on(id) > enemy.wounds for id, enemy in before.enemies.items())
    gained = shaken_off or hurt or after.disrupted > before.disrupted
    return None if gained else f"a Run from {here} and back"


def hopeless_reroll(position, move):
    """However this die and any later ones fall, the result is in no way better for its change."""
    roll, numbers = position.roll, position.pack.numbers
    _, colour, face = move.split(":")
    at = [(die.colour, die.face) for die in roll.dice].index((colour, face))
    room = numbers.max_stress - position.investigators[roll.seat].stress
    later = min(_MOST_REROLLS, dice.free_rerolls(position, roll) + room) - 1
    others, results = [n for n in range(len(roll.dice)) if n != at], {}

    def result(changes):
        faces = [changes.get(n, die.face) for n, die in enumerate(roll.dice)]
        shown = tuple(replace(die, face=new) for die, new in zip(roll.dice, faces, strict=True))
        symbols = dice.symbols_of(replace(roll, dice=shown))
        if symbols not in results:
            results[symbols] = _kept(position, replace(roll, dice=shown))
        return results[symbols]

    for size in range(later + 1):
        for chosen in combinations(others, size):
            for faces in product(*(set(numbers.faces(roll.dice[n].colour)) for n in chosen)):
                rest = dict(zip(chosen, faces, strict=True))
                for side in set(numbers.faces(colour)):
                    new = result(rest | {at: side})
                    if _better(roll, new, result({})) and _better(roll, new, result(rest)):
                        return None
    return f"{move} in {roll.source} on {roll.it}: {' '.join(die.face for die in roll.dice)}"


def _kept(position, roll):
    """The successes, all that they change, the sanity lost, and the thresholds reached."""
    trial, [prompt] = position.copy(), position.prompts
    trial.roll, trial.chance = roll, FixedChance((), iter(()))
    happened = play_out(trial, [Answer(prompt, "keep"), *prompt.rest[-1:]])
    effects, lost, thresholds = [], 0, 0
    for event in happened:
        match event:
            case events.TrackMoved(source="dice", track="sanity"):
                lost += event.change
            case events.ThresholdReached():
                thresholds += 1
            case events.PieceWounded() if event.piece not in trial.enemies | trial.tokens:
                pass  # Wounds beyond its health do nothing.
            case events.RollKept():
                pass
            case _ if not thresholds:
                effects.append(event)
    successes = dice.tally(position, roll).successes
    if _may_share_hits(position, roll):
        effects.append(successes)
    return successes, effects, lost, thresholds


def _may_share_hits(position, roll):
    if roll.kind != "attack" or len(position.enemies_at(position.space_of(roll.it))) < 2:
        return False
    return any(position.bonus(name, roll.seat, roll.it) for name in ("split hits", "hit all"))


def _better(roll, new, old):
    """More is done, or less is suffered, or a threshold's skill is won with nothing given up."""
    luckier = (new[0] - old[0]) * (1 if roll.kind in OWN_ROLLS else -1)
    if new[2] < old[2] or (luckier > 0 and new[1] != old[1]):
        return True
    return new[3] > old[3] and (luckier >= 0 or new[1] == old[1])


def work_left(position):
    """An action is left, and there is work for it here, or a Run away, with no risk to life."""
    if not actions.actions_left(position):
        return None
    if work := _work_here(position):
        return work
    [prompt], seat = position.prompts, position.active
    for command in prompt.question.commands(position):
        there = _after(position, command)
        if there is None or _could_be_killed(there):
            continue
        if actions.actions_left(there) and (work := _work_here(there)):
            return f"after {command}, {work}"
        quiet = there.is_safe(seat) and there.tokens == position.tokens
        if quiet and _way_to_elder_one(there) < _way_to_elder_one(position):
            return f"{command} leads safely toward the Elder One"
    return None


def _after(position, command):
    """The position after a Run, if the next thing asked is the next action."""
    trial, seat = position.copy(), position.active
    trial.chance = Seeded(0)
    for move in command.split():
        if trial.prompts and isinstance(trial.prompts[0].question, Leave):
            trial.answer(trial.prompts[0], "go")
        if trial.prompts and move in trial.prompts[0].moves:
            trial.answer(trial.prompts[0], move, pause_for=(seat,))
    acting = trial.prompts and isinstance(trial.prompts[0].question, actions.Act)
    return trial if acting and (trial.turn, trial.phase) == (position.turn, "actions") else None


def _could_be_killed(position):
    seat = position.active
    enemies = position.enemies_at(position.investigators[seat].space)
    most = sum(sum(fight.attack_dice(position, enemy, seat)) for enemy in enemies)
    return most + tokens.fire_on(position, seat) >= wounds.health_left(position, seat)


def _way_to_elder_one(position):
    space = position.disrupted and position.space_of(position.elder_one)
    return position.graph.distance[position.investigators[position.active].space].get(space, 0)


def _work_here(position):
    """A Rest that heals, or a blow that cannot end in disaster."""
    for move in position.prompts[0].moves:
        verb = move.partition(":")[0]
        if verb == "rest" and move != "rest:0-stress:0-wounds":
            return f"it could have played {move}"
        if verb in ("attack", "action"):
            odds = {figure.label: figure.value for figure in figures_for(position, move)}
            if not any(map(odds.get, _DOOMS)) and _does_good(position, move):
                board = position.investigators[position.active]
                return f"it could have played {move}, with {board.sanity} sanity lost"
    return None


def _does_good(position, move):
    """With nothing but successes it hurts a piece or disrupts the ritual, at no price."""
    trial, numbers = position.copy(), position.pack.numbers
    trial.chance = FixedChance((numbers.black_die, numbers.green_die), iter(["success"] * 99))
    happened = play_out(trial, [Answer(position.prompts[0], move)])
    if any(isinstance(event, events.TrackMoved) and event.change > 0 for event in happened):
        return False
    return any(
        isinstance(event, events.RitualDisrupted)
        or (isinstance(event, events.PieceWounded) and event.change > 0)
        for event in happened
    )
