"""A hint's reason is true of that very move, and says what it gains."""

import re

import pytest

import eldertable
from eldertable.bots import Bot
from eldertable.games.death_may_die.bots.expert import hint
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.fight import Fight
from eldertable.kernel.chance import Seeded
from tests.games.death_may_die.stories import position
from tests.games.death_may_die.test_expert import NAMES, advice

FAR_DOOR = "{disrupted_when: no door}"


def test_a_rest_says_what_it_heals():
    game = position(episode=FAR_DOOR, tokens="door@tower", wounds=4, abilities="{cannot: run}")

    assert advice(game) == ("rest:0-stress:3-wounds", "This heals 3 wounds.")


def test_an_attack_gives_its_exact_odds():
    game = position(
        episode=FAR_DOOR, tokens="door@well", enemies="cultist", abilities="{cannot: run}"
    )

    # Two successes or more on three dice that each show one half of the time.
    assert advice(game)[1] == "This can kill Cultist 1 (50% before any reroll)."


def test_an_action_names_its_step_of_the_ritual():
    assert advice(position(counters={"seals": 2})) == (
        "action:chant",
        "This will disrupt the ritual and raise Seals by 1.",
    )


@pytest.mark.parametrize(
    ("door", "reason"),
    [
        ("library", "From the Library you can then attack Door 1."),
        ("tower", "This will bring you 3 spaces nearer to Door 1."),
    ],
)
def test_a_run_says_what_it_reaches(door, reason):
    assert advice(position(episode=FAR_DOOR, tokens=f"door@{door}"))[1] == reason


def test_a_choice_is_compared_with_the_other():
    game = position(wounds=4, mythos="{pay: {stress: 1}, or_else: {take_wounds: 1}}")

    move, reason = advice(game.play("end-actions"))

    assert move == "pay"
    assert "this will keep the game from being lost" in reason


class Change:
    """What a command did, as far as the next action or attack. Its methods check one clause."""

    def __init__(self, state, command, seed, words):
        self.before, self.seat = state.position, state.waiting[0]
        self.after = after = self.before.copy()
        after.chance, bot, moves = Seeded.of(seed), Bot("standard", seed), command.split()
        self.ids = {words.called(id): id for id in (*after.enemies, *after.tokens)}
        self.ids |= {words.place(id): id for id in after.pairing.spaces}
        self.cards = words.called
        while moves:
            after.answer(after.prompts[0], moves.pop(0), pause_for=(self.seat,))
            if after.result or isinstance(after.prompts[0].question, Act | Fight):
                break
            asked = after.prompts[0].question.seat
            moves = moves or [bot.choose(eldertable.State(state.game, after).seen_by(asked))]

    def shows(self, clause):
        old, new = (p.investigators[self.seat] for p in (self.before, self.after))
        if found := re.fullmatch(r"(?:kill|destroy|remove|turn up) (.+)", clause):
            return self.after.space_of(self.ids[found[1]]) is None
        if found := re.fullmatch(r"deal (\d+) wounds? to (.+)", clause):
            piece = self.ids[found[2]]
            return self.after.wounds_on(piece) - self.before.wounds_on(piece) >= int(found[1])
        if found := re.fullmatch(r"bring you (\d+) spaces? nearer to (.+)", clause):
            away = self.before.pairing.graph(()).distance[self.before.space_of(self.ids[found[2]])]
            return away[old.space] - away[new.space] == int(found[1])
        if found := re.fullmatch(r"leave you with (\d+) enem(?:y|ies) fewer to face", clause):
            left = len(self.before.enemies_at(old.space)) - len(self.after.enemies_at(new.space))
            return left == int(found[1])
        if found := re.fullmatch(r"heals (?:(\d) wounds?)?(?: and )?(?:(\d) stress.*)?", clause):
            wounds, stress = (int(n or 0) for n in found.groups())
            return (old.wounds - new.wounds, old.stress - new.stress) == (wounds, stress)
        if found := re.fullmatch(
            r"From (.+) you can then (attack (.+)|take the action|\w+).*", clause
        ):
            move = f"attack:{self.ids[found[3]]}" if found[3] else found[2].split()[-1]
            offered = any(one.startswith(move) for one in self.after.prompts[0].moves)
            return offered and new.space == self.ids[found[1]]
        return None


@pytest.mark.parametrize("episode", eldertable.load("death-may-die", players=2).pack.episodes)
def test_what_a_reason_says_of_an_action_comes_true(episode):
    game = eldertable.load("death-may-die", players=2, episode=episode)
    state, bot, words, checked = game.new(1), Bot("standard", 1), game.wording(NAMES), 0
    while state.result is None and state.position.turn <= 5:
        seat = state.waiting[0]
        if isinstance(state.position.prompts[0].question, Act):
            command, reason = hint(state.seen_by(seat), Seeded.of(1), NAMES)
            said = re.sub(r"^This (will |can )?|( \(.*\))?\.$", "", reason)
            tries = range(40 if reason.startswith("This can") else 1)
            for clause in said.split(" and ") if reason.startswith("This will") else [said]:
                verdicts = (Change(state, command, seed, words).shows(clause) for seed in tries)
                verdict = next((one for one in verdicts if one is not False), False)
                assert verdict is not False, f"{command}: {reason}"
                checked += bool(verdict)
        state.play(seat, bot.choose(state.seen_by(seat)))

    assert checked >= 5
