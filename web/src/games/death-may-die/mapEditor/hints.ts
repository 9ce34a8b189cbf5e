// The line that says what a touch will do, and what the map needs next.
import { listing } from "../../../shell/text";
import { GATES, looseEnd, type Plan, type PlannedRoom, type Sketch } from "./plan";
import type { Tool } from "./tools";

export const CUT_OFF = "No passage, staircase or tunnel leads here from the start.";

export function howToUse(tool: Tool, plan: Plan, from?: PlannedRoom) {
  switch (tool.kind) {
    case "rooms":
      return plan.spaces.length
        ? "Touch an empty square to add a room. Touch a room to name it, drag it or size it."
        : "Touch an empty square to add your first room.";
    case "passage":
      return from
        ? `Now touch the room that ${from.name} leads to.`
        : "Touch two rooms, or drag from one to the other, to add or remove a passage.";
    case "start":
      return "Touch the room where the investigators begin.";
    case "gate":
      return `Touch a room to put the ${tool.colour} Gate there, or to take it away.`;
    case "link": {
      const loose = looseEnd(plan, tool.link);
      return loose
        ? `Now touch the room where the ${tool.link} from ${loose.name} comes out.`
        : `Touch two rooms to join them by a ${tool.link}. Touch an end to remove it.`;
    }
    case "piece":
      return `Touch a room to put one ${tool.name} there. The × in the room's form removes one.`;
    case "background":
      return "Put a photo of your tiles, or any picture, under the map. Then lay rooms over it.";
  }
}

export interface NextStep {
  text: string;
  /** The id of the tool that does it. */
  tool?: string;
  room?: PlannedRoom;
}

/** From the server's findings. Nothing means that the map can be played. */
export function nextStep(plan: Plan, sketch: Sketch, problems: string[]): NextStep | undefined {
  if (plan.spaces.length < 2) return { text: "Add at least two rooms", tool: "rooms" };
  const isJoined = plan.passages.length || plan.spaces.some((one) => one.staircase || one.tunnel);
  if (!isJoined) return { text: "Join the rooms by passages", tool: "passage" };
  if (sketch.lacks.includes("start")) return { text: "Place the start", tool: "start" };
  const gate = GATES.find((colour) => sketch.lacks.includes(colour));
  if (gate) return { text: `Place the ${gate} Gate`, tool: gate };
  const room = plan.spaces.find((one) => one.problems.length);
  if (room) return { text: `${room.name}: ${room.problems[0]}`, room };
  if (problems[0]) return { text: problems[0] };
  const cutOff = plan.spaces.filter((one) => !one.isReachable).map(({ name }) => name);
  const named = cutOff.length > 2 ? [cutOff[0] as string, `${cutOff.length - 1} more`] : cutOff;
  return cutOff.length ? { text: `Draw a way to ${listing(named)}`, tool: "passage" } : undefined;
}
