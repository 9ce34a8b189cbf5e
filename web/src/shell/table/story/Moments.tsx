import { useEffect, useState } from "preact/hooks";
import book from "~icons/game-icons/open-book";
import { dialogIsOpen, isTyping } from "../../focus";
import { ToolButton } from "../../ui/Dialog";
import type { Table } from "../model/table";
import { Pages } from "./Pages";
import type { Page } from "./story";

/** In milliseconds: the longest that a story stays once this device's clock is running. */
const AGAINST_THE_CLOCK = 5000;

interface Telling {
  pages: Page[];
  isOpening: boolean;
  end(): void;
}

function clockRuns({ lastUpdate }: Table) {
  const now = lastUpdate.value?.table;
  return now?.waiting.some(({ seat, seconds_left }) => seconds_left && now.seats.includes(seat));
}

/** Tells the opening and each moment as it happens. The board waits, so that nothing is missed. */
export function Moments({ table }: { table: Table }) {
  const [telling, setTelling] = useState<Telling>();
  const hurried = telling && clockRuns(table);

  useEffect(() => {
    let end = () => {};
    const tell = (pages: Page[] | undefined, isOpening: boolean) => {
      // A story must not take the keys from someone who is busy.
      if (!pages || dialogIsOpen() || isTyping()) return;
      return new Promise<void>((resume) => {
        end = () => {
          setTelling(undefined);
          resume();
        };
        setTelling({ pages, isOpening, end });
      });
    };
    return table.watch({
      // The page is drawn in a microtask, and until then the last game's result may be open.
      began: () => Promise.resolve().then(() => tell(table.game.story?.opening(table), true)),
      interlude(cue) {
        const page = table.game.story?.moment(table, cue);
        return tell(page && [page], false);
      },
      skipped: () => end(),
    });
  }, [table]);

  useEffect(() => {
    if (!hurried) return;
    const timer = setTimeout(telling.end, AGAINST_THE_CLOCK);
    return () => clearTimeout(timer);
  }, [telling, hurried]);

  return telling ? (
    <Pages
      key={telling}
      pages={telling.pages}
      turns
      spoken={telling.isOpening && !table.besideTelevision}
      unattended={table.isSharedScreen}
      onClose={telling.end}
    />
  ) : null;
}

/** Opens the opening again, for as long as the reader likes. */
export function StoryButton({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const { story } = table.game;
  if (!story || table.state.status === "lobby") return null;
  return (
    <>
      <ToolButton icon={book} label="Story" onClick={() => setOpen(true)} />
      {open && <Pages pages={story.opening(table)} spoken onClose={() => setOpen(false)} />}
    </>
  );
}
