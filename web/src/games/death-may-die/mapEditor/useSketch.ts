import { useMemo } from "preact/hooks";
import type { Draft } from "../../../editor/draft/draft";
import { type Tree, textAt } from "../../../editor/draft/tree";
import { ask, QUICK_TIMEOUT, serverIsDown, useAnswer } from "../../../editor/model/asking";
import type { MapSketch } from "../../../generated/api";
import { listAt, namesOf, type Sketch, writtenRooms } from "./plan";

/** In milliseconds. */
const PAUSE = 60;
const LOOKS = ["name", "plural", "icon", "art", "figure"];

/** The server's layout, art and problems for an episode's map. Only the map is sent. */
export function useSketch(draft: Draft, episode: Tree) {
  const looks = (key: string) =>
    listAt(episode, key).map((card) =>
      Object.fromEntries(Object.entries(card).filter(([part]) => LOOKS.includes(part))),
    );
  const map: Tree = {
    spaces: writtenRooms(episode),
    start: textAt(episode, "start"),
    monsters: looks("monsters"),
    tokens: looks("tokens"),
    ...(episode.background && { background: episode.background }),
  };
  const question = useMemo(() => map, [JSON.stringify(map)]);
  async function send(asked: Tree): Promise<Sketch> {
    const pack = { format: "1", game: draft.game, episodes: [asked] };
    const sketch = await ask<MapSketch>("map", pack, { trail: ["episodes", 0] }, QUICK_TIMEOUT);
    return { ...sketch, names: namesOf(asked) };
  }
  const { last, pending, refusal } = useAnswer(question, send, PAUSE);
  const isAway = pending && serverIsDown.value;
  const failure = isAway ? "The map is checked when the server is back." : refusal;
  const sketch = useMemo(
    () => last && (failure ? unchecked(last.answer) : last.answer),
    [last, failure],
  );
  return { sketch, failure, isCurrent: !pending && !refusal };
}

/** Its layout and art are still of use, but its problems may have been mended. */
const unchecked = (sketch: Sketch): Sketch => ({
  ...sketch,
  problems: [],
  spaces: sketch.spaces.map((space) => ({ ...space, problems: [], reachable: true })),
});
