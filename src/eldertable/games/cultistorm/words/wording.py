"""The whole game in words, and its board as lines of text."""

from eldertable.games.cultistorm.content.pips import pips_words, symbols_words
from eldertable.games.cultistorm.view import InvestigatorView, LocationView, View
from eldertable.games.cultistorm.words.cautions import Cautions
from eldertable.games.cultistorm.words.log import Log
from eldertable.games.cultistorm.words.prompts import Prompts
from eldertable.packs.effects import capital


class StormWording(Log, Prompts, Cautions):
    def board(self, view: View) -> list[str]:
        circle = " ".join(
            f"{'*' * (at == view.terror_marker)}{slot.crystals}/{slot.gems}"
            for at, slot in enumerate(view.circle)
        )
        final_act = f" Final Act: {self.card(view.final_act)}." if view.final_act else ""
        return [
            f"Round {view.round}, {view.phase} phase. Cultists: {view.cultists}/{view.threshold}.",
            f"Terror: {circle}.{final_act} Dice pool: {', '.join(view.pool) or 'empty'}.",
            *(line for location in view.locations for line in self._location(view, location)),
            *(self._investigator(seat, board) for seat, board in enumerate(view.investigators)),
        ]

    def _location(self, view: View, location: LocationView) -> list[str]:
        holder = location.seal_holder
        notes = [
            location.symbol.title(),
            "sealed"
            if location.sealed
            else f"{location.trophies}/{view.trophies_to_seal} Trophies",
            *([] if holder is None else [f"seal with {self.names[holder]}"]),
            *(["active"] if location.active else []),
            *(["warded"] if location.ward else []),
        ]
        return [f"{capital(self.called(location.id))} ({', '.join(notes)})"] + [
            f"  {self.called(enemy.id)}: {symbols_words(enemy.needs)}"
            + (", about to arrive" if enemy.in_front else "")
            for enemy in (*location.column, *location.old_ones)
        ]

    def _investigator(self, seat: int, board: InvestigatorView) -> str:
        parts = [
            f"at {self.called(board.location)}" if board.location else "not yet placed",
            "ranged" if board.ranged else "melee",
            f"Insanity {board.insanity + board.permanent}/5",
            *map(self.action_card, board.hand),
            *(f"{face.title()} die" for face in board.dice),
            *(pips_words(boon.pips) for boon in board.boons),
            *map(self.card, (*board.items, *(given.card for given in board.support))),
            *(f"{symbol.title()} Trophy" for symbol in board.trophies),
            *(f"targeting {self.called(enemy)}" for enemy in board.targets),
        ]
        return f"{self.called(board.id)} ({self.names[seat]}): {', '.join(parts)}."
