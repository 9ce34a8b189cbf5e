import "./pings.css";
import { useEffect, useState } from "preact/hooks";
import finger from "~icons/game-icons/pointing";
import type { Ping } from "../../../generated/api";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";
import { Answers } from "./Answers";
import { listenForPointing } from "./pointing";

const SHOWN_FOR = 5000;

const piecesOf = (thing: string) => [
  ...document.querySelectorAll<HTMLElement>(`[data-thing="${CSS.escape(thing)}"]`),
];

/** The name comes from this page, so that a ping cannot carry a secret or a message. */
function describe(piece?: HTMLElement) {
  if (!piece) return "something that you cannot see";
  const name = piece.querySelector('bdi, [class$="-name"]')?.textContent;
  const words =
    piece.ariaLabel || piece.textContent || piece.querySelector("[aria-label]")?.ariaLabel;
  return name ?? words?.split(/[.:,] /)[0] ?? "this";
}

/** Sends this player's pings, and shows those of the others and the bots' answers. */
export function Pings({ table }: { table: Table }) {
  const [ping, setPing] = useState<Ping>();
  const named = table.state.person !== null;
  useEffect(() => {
    if (named)
      return listenForPointing((thing) =>
        table.request("POST", "/ping", { thing, seat: table.state.seat }),
      );
  }, [named]);
  useEffect(
    () =>
      table.lastUpdate.subscribe((lastUpdate) => setPing((old) => lastUpdate?.pings.at(-1) ?? old)),
    [],
  );

  const pieces = ping ? piecesOf(ping.thing) : [];
  useEffect(() => {
    if (!ping) return;
    for (const piece of pieces) piece.dataset.pinged = "";
    const timer = setTimeout(() => setPing(undefined), SHOWN_FOR);
    return () => {
      clearTimeout(timer);
      for (const piece of pieces) delete piece.dataset.pinged;
    };
  }, [ping]);

  const show = () => pieces[0]?.scrollIntoView({ block: "center", inline: "center" });
  return (
    <div class="ping" role="status">
      {ping && (
        <button type="button" title="Show it" onClick={show}>
          <Icon of={finger} /> <bdi>{ping.name}</bdi> points at {describe(pieces[0])}
        </button>
      )}
      <Answers table={table} />
    </div>
  );
}
