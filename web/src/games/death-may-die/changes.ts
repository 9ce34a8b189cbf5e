// What each event changes in the view on screen, on the way to the server's next one.
import type { Die, GameEvent, View } from "../../generated/death-may-die";
import { kindOf } from "./lookups";
import { countSymbol } from "./symbols";

const pieceIn = (view: View, id: string) =>
  [...view.investigators, ...view.enemies, ...view.tokens].find((piece) => piece.id === id);

function takeAway(view: View, id: string) {
  view.enemies = view.enemies.filter((enemy) => enemy.id !== id);
  view.tokens = view.tokens.filter((token) => token.id !== id);
}

function putToken(view: View, id: string, on: string, bars: string | null = null) {
  const seat = view.investigators.findIndex((investigator) => investigator.id === on);
  const place = seat < 0 ? { space: on, carrier: null } : { space: null, carrier: seat };
  const wounds = pieceIn(view, id)?.wounds ?? 0;
  takeAway(view, id);
  view.tokens.push({ id, kind: kindOf(id), wounds, bars, ...place });
}

/** The roll's results as the engine counts them, or else as the faces show. */
function tally(dice: Die[], next: View) {
  const shown = (symbol: string) => countSymbol(dice, symbol);
  if (next.roll && JSON.stringify(next.roll.dice) === JSON.stringify(dice)) return next.roll;
  return {
    successes: shown("success"),
    elder_signs: shown("elder-sign"),
    tentacles: shown("tentacle"),
  };
}

function changeMap(view: View, event: GameEvent, next: View) {
  switch (event.type) {
    case "moved":
      for (const id of [event.thing, ...(event.followers ?? [])]) {
        Object.assign(pieceIn(view, id) ?? {}, { space: event.space });
      }
      return;
    case "summoned": {
      const [id, kind, space] = [event.piece, kindOf(event.piece), event.space];
      const like = [...next.enemies, ...view.enemies].find((enemy) => enemy.kind === kind);
      const unknown = { health: 0, black_dice: 0, green_dice: 0, follows: true };
      takeAway(view, id);
      return view.enemies.push({ ...(like ?? unknown), id, kind, space, wounds: 0 });
    }
    case "piece-wounded":
      return Object.assign(pieceIn(view, event.piece) ?? {}, { wounds: event.wounds });
    case "piece-destroyed":
    case "piece-removed":
      return takeAway(view, event.piece);
    case "token-put":
      return putToken(view, event.piece, event.on);
    case "passage-locked":
      return putToken(view, event.piece, ...event.between);
    case "token-revealed": {
      const found = { id: event.piece, kind: kindOf(event.piece) };
      return Object.assign(pieceIn(view, event.was) ?? {}, found);
    }
  }
}

function changeBoard(view: View, event: GameEvent) {
  const board = view.investigators.find(({ id }) => "who" in event && id === event.who);
  if (!board) return;
  switch (event.type) {
    case "track-moved":
      return Object.assign(board, { [event.track]: event.value });
    case "caught-fire":
      return Object.assign(board, { fire: board.fire + event.tokens });
    case "fire-went-out":
      return Object.assign(board, { fire: 0 });
    case "eliminated":
      return Object.assign(board, { fate: event.fate });
    case "card-gained":
      if (board.cards.some(({ card }) => card === event.source)) return;
      return board.cards.push({ card: event.source, wounds: 0, marks: 0 });
    case "card-lost":
      return Object.assign(board, { cards: board.cards.filter((c) => c.card !== event.source) });
    case "levelled-up": {
      const skill = board.skills.find(({ skill }) => skill === event.source);
      return Object.assign(skill ?? {}, { level: event.level });
    }
  }
}

/** What an event changes in the rest of the view. */
function otherChanges(view: View, event: GameEvent, next: View): Partial<View> | undefined {
  const seatOf = (who: string) => view.investigators.findIndex(({ id }) => id === who);
  const spent = view.phase === "mythos" ? view.resolving : [];
  const cleared = {
    roll: null,
    resolving: [],
    mythos_discards: [...view.mythos_discards, ...spent],
  };
  switch (event.type) {
    case "turn-began": {
      const { actions_left, free_runs } = next;
      const turn = { turn: event.turn, active: seatOf(event.who), actions_left, free_runs };
      return { ...cleared, ...turn, phase: "actions" };
    }
    case "mythos-drawn":
      return {
        ...cleared,
        phase: "mythos",
        actions_left: 0,
        resolving: [event.source],
        symbols_drawn: event.symbols ?? view.symbols_drawn,
      };
    case "discovery-drawn":
      return { ...cleared, phase: "investigate", resolving: [event.source] };
    case "advanced":
      return { ...cleared, phase: "end-of-turn", track: event.track };
    case "mythos-reshuffled":
      return { mythos_discards: [], symbols_drawn: 0 };
    case "mythos-put-back":
      return { resolving: view.resolving.filter((card) => card !== event.card) };
    case "stage-revealed":
      return { stage: event.stage };
    case "ritual-disrupted":
      return { disrupted: true };
    case "dice-rolled": {
      const { source, kind, it, need, dice, who } = event;
      const roll = { source, kind, it, need, dice, seat: seatOf(who), free_rerolls: 0 };
      return { roll: { ...tally(dice, next), ...roll } };
    }
    case "rerolled": {
      const dice = view.roll?.dice.with(event.index, event.die) ?? [];
      return { roll: view.roll && { ...view.roll, ...tally(dice, next), dice } };
    }
    case "roll-kept":
      return { roll: view.roll && { ...view.roll, successes: event.successes } };
  }
}

export function applyEvent(view: View, event: GameEvent, next: View) {
  changeMap(view, event, next);
  changeBoard(view, event);
  Object.assign(view, otherChanges(view, event, next));
}
