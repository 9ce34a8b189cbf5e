import type { GameEvent, Revealed, RoundBegan, View } from "../../generated/dont-mess";
import type { Stage } from "../../shell/table/model/stage";
import { rowOf } from "./pieces";

async function deal({ round, hand_size, active }: RoundBegan, stage: Stage<View>) {
  stage.change((view) => {
    const rows = view.players.map(() => ({
      cards: Array(hand_size).fill(null),
      declarations: [],
      dealt: null,
      shown: { signs: 0, cthulhu: false },
      lies: [],
    }));
    view.rounds = [...view.rounds.slice(0, round - 1), rows];
    view.active = active;
    view.actions_left = rows.length;
  });
  await stage.pause(1700);
}

async function reveal({ owner, place, card }: Revealed, stage: Stage<View>) {
  const picked = `[data-move="reveal:${owner}:${place}"]`;
  await stage.inSuspense(stage.fly(".lantern", picked, 600));
  stage.change((view) => {
    const { cards, shown } = rowOf(view, owner);
    cards[place] = card;
    shown.signs += Number(card === "elder-sign");
    shown.cthulhu ||= card === "cthulhu";
    view.active = owner;
    view.actions_left -= 1;
  });
  if (card === "cthulhu") stage.effects.quake();
  if (card !== "futile") stage.effects.ripple(picked, card === "cthulhu" ? "madness" : "holy");
  await stage.pause({ futile: 1000, "elder-sign": 1600, cthulhu: 2400 }[card]);
  if (card !== "elder-sign") return;
  await stage.fly(`${picked} .icon`, '.signs [data-found="false"]', 550);
  stage.change((view) => (view.signs_found += 1));
  await stage.pause(350);
}

export async function animate(event: GameEvent, stage: Stage<View>) {
  switch (event.type) {
    case "round-began":
      return deal(event, stage);
    case "revealed":
      return reveal(event, stage);
    case "declared":
    case "amended":
      stage.change((view) => rowOf(view, event.seat).declarations.push(event.hand));
      return stage.pause(500);
    case "unmasked":
      stage.change((view) => Object.assign(view, stage.next));
      return stage.pause(2000);
  }
}
