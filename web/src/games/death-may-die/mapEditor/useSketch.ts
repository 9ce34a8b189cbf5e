import { useEffect, useState } from "preact/hooks";
import { type Tree, textAt } from "../../../editor/draft/tree";
import type { MapSketch } from "../../../generated/api";
import { api } from "../../../shell/api";
import { listAt, namesOf, type Sketch, writtenRooms } from "./plan";

// In milliseconds.
const [PAUSE, RETRY] = [120, 5000];
const LOOKS = ["name", "plural", "icon", "art", "figure"];

interface Answer {
  sketch?: Sketch;
  /** Why the map is not being checked. The sketch is then an old one, with no problems. */
  failure?: string;
  about?: string;
}

/** The server's layout, art and problems for an episode's map. */
export function useSketch(game: string, episode: Tree) {
  const [answer, setAnswer] = useState<Answer>({});
  const looks = (key: string) =>
    listAt(episode, key).map((card) =>
      Object.fromEntries(Object.entries(card).filter(([part]) => LOOKS.includes(part))),
    );
  const card = {
    spaces: writtenRooms(episode),
    start: textAt(episode, "start"),
    background: episode.background,
    monsters: looks("monsters"),
    tokens: looks("tokens"),
  };
  const about = JSON.stringify(card);

  useEffect(() => {
    let isWanted = true;
    async function ask() {
      try {
        const body = { game, card };
        const sketch = await api<MapSketch>("/editor/map", { body, retry: () => false });
        if (isWanted) setAnswer({ sketch: { ...sketch, names: namesOf(episode) }, about });
      } catch (error) {
        if (!isWanted) return;
        setAnswer(({ sketch }) => ({
          sketch: sketch && unchecked(sketch),
          failure: (error as Error).message,
        }));
        timer = setTimeout(ask, RETRY);
      }
    }
    let timer = setTimeout(ask, PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [about]);
  return { ...answer, isCurrent: answer.about === about };
}

const unchecked = (sketch: Sketch): Sketch => ({
  ...sketch,
  problems: [],
  spaces: sketch.spaces.map((space) => ({ ...space, problems: [], reachable: true })),
});
