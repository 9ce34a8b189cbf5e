import { useEffect, useState } from "preact/hooks";
import quill from "~icons/game-icons/quill-ink";
import type { Awaited } from "../../../generated/api";
import { dialogIsOpen, isTyping } from "../../focus";
import { ToolButton } from "../../ui/Dialog";
import type { Table } from "../model/table";
import { Pages } from "./Pages";
import type { Page } from "./story";

/** In milliseconds: the longest that a story stays once it is in the way. */
const HURRIED = 5000;
/** In seconds: a clock with this much left can spare the time for a story. */
const AMPLE = 600;

interface Telling {
  pages: Page[];
  isOpening: boolean;
  /** The people who were awaited when it began. */
  awaited: Awaited[];
  end(): void;
}

function peopleAwaited({ lastUpdate }: Table) {
  const now = lastUpdate.value?.table;
  return now?.waiting.filter(({ seat }) => !now.players[seat]?.bot) ?? [];
}

/** This device's clock is running down, or it is a television and the players have gone on without it. */
function isInTheWay(table: Table, { awaited }: Telling) {
  const now = peopleAwaited(table);
  if (!table.isSharedScreen)
    return now.some(
      ({ seat, seconds_left: left }) => left && left < AMPLE && table.state.seats.includes(seat),
    );
  return awaited.some(
    (was) => !now.some(({ seat, task }) => seat === was.seat && task === was.task),
  );
}

/** Tells the opening and each moment as it happens. The board waits, so that nothing is missed. */
export function Moments({ table }: { table: Table }) {
  const [telling, setTelling] = useState<Telling>();
  const hurried = telling && isInTheWay(table, telling);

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
        setTelling({ pages, isOpening, awaited: peopleAwaited(table), end });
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
    const timer = setTimeout(telling.end, HURRIED);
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
      <ToolButton icon={quill} label="Story" onClick={() => setOpen(true)} />
      {open && <Pages pages={story.opening(table)} spoken onClose={() => setOpen(false)} />}
    </>
  );
}
