"""The whole game in words, and its board as lines of text."""

from collections.abc import Iterable, Iterator

from eldertable.games.cultistorm.cards.pips import pips_words, symbols_words
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition
from eldertable.games.cultistorm.text.credits import credits_of
from eldertable.games.cultistorm.text.outlines import Outlines
from eldertable.games.cultistorm.text.previews import Previews
from eldertable.games.cultistorm.text.refusals import Refusals
from eldertable.games.cultistorm.text.warnings import Warnings
from eldertable.games.cultistorm.view.table import InvestigatorView, LocationView, View
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.effects import capital


def _listed(heading: str, things: Iterable[str]) -> list[str]:
    line = ", ".join(things)
    return [f"  {heading}: {line}"] if line else []


class CultistormWording(Outlines, Previews, Warnings, Refusals):
    def credits(self, position: CultistormPosition) -> list[Credit]:
        return credits_of(position)

    def board(self, view: View) -> list[str]:
        return [
            *self._table(view),
            *self.deck_lines(view.decks, view.investigators),
            "Locations, with their enemies from the bottom up:",
            *(line for location in view.locations for line in self._location(view, location)),
            *(line for both in enumerate(view.investigators) for line in self._investigator(*both)),
        ]

    def _table(self, view: View) -> Iterator[str]:
        yield (
            f"Round {view.round}, {view.phase} phase. Cultists: {view.cultists}, "
            f"and {view.cultist_deck} in the deck."
        )
        yield from (threat.text for threat in view.threats)
        slots = [f"{slot.crystals} of {slot.gems}" for slot in view.circle]
        slots[-1] = "Final Act" if view.final_act else f"Final Act {slots[-1]}"
        slots[view.terror_marker] += " (marker)"
        yield f"Crystals on the Terror circle: {', '.join(slots)}."
        if view.final_act:
            deadline = f" Round {view.last_round} is the last." if view.last_round else ""
            yield f"{self.card(view.final_act)}: {self.text_of(view.final_act)}{deadline}"
        for lasting in view.lasting:
            left = count(lasting.markers, "Time marker")
            yield f"{self.card(lasting.source)} ({left}): {self.text_of(lasting.source)}"
        yield f"Dice pool: {', '.join(face.capitalize() for face in view.pool) or 'empty'}."

    def _location(self, view: View, location: LocationView) -> Iterator[str]:
        holder = location.seal_holder
        trophies = f"{location.trophies}/{view.trophies_to_seal} Trophies"
        notes = [
            location.symbol.title(),
            "sealed" if location.sealed else trophies,
            *([] if holder is None or location.sealed else [f"seal with {self.names[holder]}"]),
            *(["warded"] if location.ward else []),
            *(["Cultist marker"] if location is view.locations[view.cultist_marker] else []),
        ]
        action = self.text_of(self.pack.locations[location.id].key) if location.active else ""
        yield f"{capital(self.called(location.id))} ({', '.join(notes)}). {action}".strip()
        for enemy in (*location.column, *location.old_ones):
            card = self.pack.enemies[enemy.id]
            kind = f"{card.sect.title()} Trophy" if card.sect else "no Trophy"
            if enemy in location.old_ones:
                kind = "Great Old One" + ", about to arrive" * enemy.in_front
            needs = f"{self.called(enemy.id)} ({kind}): {symbols_words(enemy.needs)}"
            yield f"  {needs}. {self.text_of(card.key)}".rstrip()

    def _investigator(self, seat: int, board: InvestigatorView) -> list[str]:
        parts = [
            f"at {self.called(board.location)}" if board.location else "not yet placed",
            "ranged" if board.ranged else "melee",
            f"Insanity {board.insanity + board.permanent}/{INSANE_AT}"
            + " (1 permanent)" * board.permanent,
            *(["protected"] if board.protected else []),
            *(f"targeting {self.called(enemy)}" for enemy in board.targets),
        ]
        known = self.pack.investigators[board.id].knowledge[: len(board.knowledge)]
        for_combat = [
            *(f"{face.capitalize()} die" for face in board.dice),
            *(pips_words(boon.pips) for boon in board.boons),
            *(self.card(given.card) for given in board.support),
        ]
        return [
            f"{self.called(board.id)} ({self.names[seat]}): {', '.join(parts)}.",
            *_listed("Hand", map(self.action_card, board.hand)),
            *_listed("This round", for_combat),
            *_listed("Items", map(self.card, board.items)),
            *_listed("Knowledge", (card.name for card in known)),
            *_listed("Trophies", map(str.title, board.trophies)),
        ]
