import { useState } from "preact/hooks";
import { storedSignal } from "../storage";
import type { Table } from "../table/model/table";
import { Notice } from "../table/Notice";
import { isLongClock } from "../table/people/time";
import { Dialog } from "../ui/Dialog";
import { allowsAny, Destinations } from "./Destinations";
import { useNotices } from "./requests";

/** The table at which the offer was last declined. */
const declined = storedSignal<string>("notices-declined", "");

/** A button that opens the player's choice of notices. */
export function NoticesButton() {
  const [open, setOpen] = useState(false);
  return (
    <div class="field">
      <span class="eyebrow">A notice on my turn, with the page closed</span>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Choose notices
      </button>
      {open && <NoticesDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

function NoticesDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Notices of your turn" onClose={onClose}>
      <Destinations />
    </Dialog>
  );
}

/** Says when notices fail. At a table it also offers them, if the game looks like a slow one. */
export function NoticeOffer({ table }: { table?: Table }) {
  const settings = useNotices();
  const [open, setOpen] = useState(false);
  const [seenProblem, setSeenProblem] = useState<string>();
  if (!settings || table?.isSharedScreen) return null;
  const problem = settings.destinations.find((one) => one.problem)?.problem ?? undefined;
  const isOffered =
    table &&
    !settings.destinations.length &&
    declined.value !== table.code &&
    isSlow(table, allowsAny(settings));
  const opener = (label: string) => (
    <button type="button" class="button small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {label}
    </button>
  );
  return (
    <>
      {problem && problem !== seenProblem && (
        <Notice says="Your notices are not arriving." onDismiss={() => setSeenProblem(problem)}>
          {opener("Check them")}
        </Notice>
      )}
      {isOffered && (
        <Notice
          says="No need to keep this page open."
          onDismiss={() => (declined.value = table.code)}
        >
          {opener("Tell me of my turn")}
        </Notice>
      )}
      {open && <NoticesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function isSlow({ state }: Table, isAllowed: boolean) {
  if (!state.seats.length || state.status === "over") return false;
  const isAbsent = (seat: number) =>
    state.people.some(({ id, connected }) => id === state.players[seat]?.person && !connected);
  const waitsForAbsent = state.waiting.some(({ seat }) => isAbsent(seat));
  return isLongClock(state.clock) || (isAllowed && waitsForAbsent);
}
