import { expect, test } from "vitest";
import { SharedDevice } from "./sharedDevice";

const state = { curtain: true, game_number: 1, seats: [0, 1], seat: null };

function heldBy(seat: number) {
  const looks: (number | null)[] = [];
  const device = new SharedDevice((seat) => looks.push(seat));
  device.acceptsUpdate(state);
  device.pickUp(seat);
  return { device, looks };
}

test("an update that was on its way to the last holder is not kept", () => {
  const { device, looks } = heldBy(0);
  expect(device.acceptsUpdate({ ...state, seat: 0 })).toBe(true);

  device.passTo(1);

  expect(device.acceptsUpdate({ ...state, seat: 0 })).toBe(false);
  expect(device.acceptsUpdate({ ...state, seat: 1 })).toBe(false);
  expect(looks).toEqual([0, null]);
});

test("a seat that was asked for as a new game began is closed again", () => {
  const { device, looks } = heldBy(1);

  expect(device.acceptsUpdate({ ...state, game_number: 2, seat: 1 })).toBe(false);
  expect(looks).toEqual([1, null]);
});

test("the curtain falls once for each question, so a player may look at their own seat", () => {
  const { device } = heldBy(0);
  device.follow([{ id: "1.4", seat: 1 }]);
  expect([device.holder.value, device.passingTo.value]).toEqual([undefined, 1]);

  device.pickUp(0);
  device.follow([{ id: "1.4", seat: 1 }]);

  expect(device.holder.value).toBe(0);
});

test("a seat closes as it moves, and stays closed if a bot hands the turn straight back", () => {
  const { device, looks } = heldBy(0);
  device.track([{ id: "1.4", seat: 0 }]);
  expect(device.openSeat).toBe(0);

  device.track([]);
  device.track([{ id: "1.6", seat: 0 }]);
  expect([device.openSeat, looks]).toEqual([undefined, [0]]);

  device.follow([{ id: "1.6", seat: 0 }]);
  expect([device.passingTo.value, looks]).toEqual([0, [0, null]]);
});

test("the curtain stops calling for a player once the clock has moved for them", () => {
  const { device } = heldBy(0);
  device.follow([{ id: "1.4", seat: 1 }]);

  device.follow([]);

  expect(device.passingTo.value).toBeUndefined();
});

test("the curtain stays for a player who picked their name", () => {
  const { device } = heldBy(0);
  device.follow([{ id: "1.4", seat: 1 }]);
  device.passTo(0);

  device.follow([]);

  expect(device.passingTo.value).toBe(0);
});

test("when the curtain lifts, the seat on screen stays there", () => {
  const { device, looks } = heldBy(1);

  expect(device.acceptsUpdate({ ...state, curtain: false, seat: 1 })).toBe(true);
  expect([device.holder.value, looks]).toEqual([undefined, [1]]);
});
