// What each event changes in the view on screen, on the way to the server's next one.
import type {
  EnemyView,
  GameEvent,
  InvestigatorView,
  LocationView,
  View,
} from "../../generated/cultistorm";
import { countsCultists, locationOfEnemy, seatOf, without } from "./lookups";

const board = (view: View, who: string) =>
  view.investigators[seatOf(view, who)] as InvestigatorView;
const place = (view: View, id: string) => view.locations.find((at) => at.id === id) as LocationView;
const enemiesOf = (view: View) => view.locations.flatMap((at) => [...at.column, ...at.old_ones]);

/** An enemy that is gone by the end of the move shows only its printed symbols. */
function newEnemyView(next: View, id: string): EnemyView {
  const { needs = [], rounds_left } = enemiesOf(next).find((enemy) => enemy.id === id) ?? {};
  return { id, needs, rounds_left };
}

function removeEnemy(view: View, enemy: string) {
  const at = locationOfEnemy(view, enemy);
  if (!at) return;
  at.column = at.column.filter(({ id }) => id !== enemy);
  at.old_ones = at.old_ones.filter(({ id }) => id !== enemy);
}

function applyCultEvent(event: GameEvent, view: View, next: View) {
  switch (event.type) {
    case "marker-moved":
      view.cultist_marker = view.locations.indexOf(place(view, event.location));
      return;
    case "cultist-appeared":
      place(view, event.location).column.push(newEnemyView(next, event.cultist));
      view.cultist_deck = Math.max(0, view.cultist_deck - 1);
      return;
    case "cultist-shifted": {
      removeEnemy(view, event.cultist);
      const { column } = place(view, event.location);
      column.splice(event.to_bottom ? 0 : column.length, 0, newEnemyView(next, event.cultist));
      return;
    }
    case "cultist-banished":
    case "devoured":
      removeEnemy(view, event.cultist);
      return;
    case "cultist-dice-rolled":
      for (const [index, at] of view.locations.entries()) at.die = event.faces[index] ?? null;
      for (const enemy of enemiesOf(view)) enemy.needs = newEnemyView(next, enemy.id).needs;
      return;
    case "cultist-die-set":
      place(view, event.location).die = event.face;
      return;
    case "awakened":
      place(view, event.location).old_ones.push(newEnemyView(next, event.old_one));
      return;
    case "stepped-in-front":
      for (const enemy of enemiesOf(view)) enemy.in_front ||= enemy.id === event.old_one;
  }
}

/** Only the cards and their Shrines move, so whoever stood at one now stands at the other. */
function swapLocations(view: View, first: string, second: string) {
  const [one, other] = [place(view, first), place(view, second)];
  [one.id, other.id, one.active, other.active] = [second, first, other.active, one.active];
  const renamed = (id: string | null) => (id === first ? second : id === second ? first : id);
  for (const board of view.investigators) board.location = renamed(board.location);
  view.fighting_at = renamed(view.fighting_at);
}

function applyTownEvent(event: GameEvent, view: View) {
  switch (event.type) {
    case "round-began":
      Object.assign(view, { round: event.round, lead: seatOf(view, event.lead) });
      Object.assign(view, { phase: "cultist", fighting_at: null });
      for (const one of view.investigators) {
        Object.assign(one, { targets: [], support: [], boons: [], asks: [], ready: false });
      }
      return;
    case "phase-began":
      view.phase = event.phase as View["phase"];
      return;
    case "terror-moved":
      Object.assign(view, { terror_marker: event.slot, terror_card: null });
      Object.assign(view.circle[event.slot] ?? {}, { crystals: event.crystals });
      return;
    case "terror-flipped":
      view.terror_card = event.source;
      Object.assign(view.circle[event.slot] ?? {}, { crystals: 0 });
      return;
    case "final-act-began":
      Object.assign(view, { final_act: event.source, last_round: event.last_round });
      return;
    case "activated":
      place(view, event.location).active = true;
      return;
    case "deactivated":
      place(view, event.location).active = false;
      return;
    case "locations-swapped":
      return swapLocations(view, ...event.locations);
    case "warded":
      place(view, event.location).ward = event.rounds;
      return;
    case "sealed":
      Object.assign(place(view, event.location), { sealed: true, trophies: 0 });
      return;
    case "seal-taken":
      place(view, event.location).seal_holder = seatOf(view, event.who);
      return;
    case "pool-rolled":
      if (view.phase === "preparation") {
        view.pool = [];
        for (const one of view.investigators) one.dice = [];
      }
      view.pool.push(...event.faces);
  }
}

function applyTeamEvent(event: GameEvent, view: View) {
  if (!("who" in event)) return;
  const one = board(view, event.who);
  switch (event.type) {
    case "moved":
      Object.assign(one, { location: event.location, targets: [] });
      return;
    case "insanity-changed":
      if (event.permanent) one.permanent = event.change > 0;
      else one.insanity += event.change;
      return;
    case "cards-drawn":
      one.hand.push(...event.cards);
      return;
    case "card-discarded":
      one.hand = without(one.hand, event.card);
      return;
    case "die-gained":
      if (event.from_pool) view.pool = without(view.pool, taken(view, event.face));
      one.dice.push(event.face);
      return;
    case "die-changed": {
      const now = event.face ? [event.face] : [];
      if (event.in_pool) view.pool = [...without(view.pool, event.was), ...now];
      else one.dice = [...without(one.dice, event.was), ...now];
      return;
    }
    case "supported":
      one.hand = without(one.hand, event.source);
      board(view, event.receiver).support.push({
        card: event.source,
        giver: seatOf(view, event.who),
      });
      return;
    case "defeated":
      removeEnemy(view, event.enemy);
      for (const [kind, thing] of event.paid.map((source) => source.split(":"))) {
        if (kind === "card") one.hand = without(one.hand, thing as string);
        if (kind === "die") one.dice = without(one.dice, thing as View["pool"][number]);
      }
      return;
    case "trophy-changed":
      one.trophies =
        event.change > 0 ? [...one.trophies, event.symbol] : without(one.trophies, event.symbol);
      return;
    case "trophy-placed":
      one.trophies = without(one.trophies, place(view, event.location).symbol);
      place(view, event.location).trophies += 1;
  }
}

/** A face that the pool does not show was chosen on the re-choose die. */
export const taken = (view: View, face: View["pool"][number]) =>
  view.pool.includes(face) ? face : "re-choose";

export function applyEvent(view: View, event: GameEvent, next: View) {
  applyCultEvent(event, view, next);
  applyTownEvent(event, view);
  applyTeamEvent(event, view);
  view.cultists = view.locations.reduce((sum, at) => sum + at.column.length, 0);
  for (const threat of view.threats) if (countsCultists(threat)) threat.count = view.cultists;
}
