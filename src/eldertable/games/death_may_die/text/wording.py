"""The whole game in words, and its board as lines of text."""

from eldertable.games.death_may_die.rules.turn import SYMBOLS_TO_ADVANCE
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.text.credits import credits_of
from eldertable.games.death_may_die.text.log import Log
from eldertable.games.death_may_die.text.naming import DeathMayDieQuestion
from eldertable.games.death_may_die.text.outlines import Outlines
from eldertable.games.death_may_die.text.previews import Previews
from eldertable.games.death_may_die.text.prompts import Prompts
from eldertable.games.death_may_die.text.refusals import Refusals
from eldertable.games.death_may_die.text.runs import Runs
from eldertable.games.death_may_die.text.warnings import Warnings
from eldertable.games.death_may_die.view.board import InvestigatorView, View
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.threats import Threat
from eldertable.kernel.plugins.wording import count


class DeathMayDieWording(Runs, Log, Outlines, Prompts, Previews, Refusals, Warnings):
    def question(self, position: DeathMayDiePosition, question: DeathMayDieQuestion) -> str:
        if question.pauses(position):
            return "Your actions are done. The Mythos card comes next."
        return super().question(position, question)

    def move(self, position: DeathMayDiePosition, question: DeathMayDieQuestion, move: str) -> str:
        if move == "continue" and question.cause == "actions" and position.phase == "actions":
            return "Draw the Mythos card"
        return super().move(position, question, move)

    def credits(self, position: DeathMayDiePosition) -> list[Credit]:
        return credits_of(position)

    def board(self, view: View) -> list[str]:
        numbers, episode = self.pack.numbers, self.pack.episodes[view.episode]
        ritual = "; ".join(f"{part.text} (now {part.have})" for part in view.ritual)
        return [
            f"{episode.name}, against {self.called(view.elder_one)} at stage {view.stage}.",
            f"Summoning track: {view.track} of {numbers.track_spaces}. "
            f"Summoning symbols: {view.summoning_symbols} of {SYMBOLS_TO_ADVANCE}.",
            "The ritual is disrupted." if view.disrupted else f"To disrupt the ritual: {ritual}.",
            *map(_threat, view.threats[:1]),
            *self._counters(view),
            *self.deck_lines(view.decks, view.investigators),
            "The map:",
            *self._map(view),
            *(self._board_line(view, *both) for both in enumerate(view.investigators)),
        ]

    def _counters(self, view: View) -> list[str]:
        counters = self.pack.pairings[view.episode, view.elder_one].counters
        return [
            f"{counters[id].name}: {self.counter_value(counters[id].key, value)}"
            for id, value in view.counters.items()
        ]

    def _map(self, view: View) -> list[str]:
        pairing = self.pack.pairings[view.episode, view.elder_one]
        alive = [board for board in view.investigators if not board.fate]
        gates, lines = pairing.gates | view.moved_gates, []
        for id, space in pairing.spaces.items():
            things = [f"{colour} Gate" for colour, at in gates.items() if at == id]
            things += [self.called(board.id) for board in alive if board.space == id]
            things += [
                f"{self.called(e.id)} ({e.health - e.wounds}/{e.health} health)"
                for e in view.enemies
                if e.space == id
            ]
            things += [self.called(token.id) for token in view.tokens if token.space == id]
            exits = ", ".join(map(self.called, view.exits[id])) or "nowhere"
            lines.append(f"  {space.name} (to {exits}): {', '.join(things) or 'empty'}")
        return lines

    def _board_line(self, view: View, seat: int, board: InvestigatorView) -> str:
        name = f"{self.called(board.id)} ({self.names[seat]})"
        if board.fate:
            return f"{name}: {board.fate}."
        numbers = self.pack.numbers
        parts = [
            f"wounds {board.wounds}/{numbers.fatal_wounds}",
            f"stress {board.stress}/{numbers.max_stress}",
            f"sanity lost {board.sanity}/{numbers.madness_at}",
            *([f"Fire {board.fire}"] if board.fire else []),
            *(f"{self.card(skill.skill)} {skill.level}" for skill in board.skills),
            self.card(board.insanity),
            *(self.card(held.card) for held in board.cards),
            *(self.called(t.id) for t in view.tokens if t.carrier == seat and t.kind != "fire"),
        ]
        return f"{name}: {', '.join(parts)}."


def _threat(threat: Threat) -> str:
    figures = [f"{threat.count} now, lost at {threat.loses_at}"] * (threat.loses_at is not None)
    figures += [f"at least {count(threat.left, 'turn')} left"] if threat.left else []
    return f"Nearest threat: {', '.join([threat.name, *figures])}."
