import { useRef } from "preact/hooks";
import type { ChoosableDie } from "../../../generated/api";
import { api, tableRoute } from "../../api";
import { go } from "../../router";
import { sandboxOrigin } from "../../storage";
import { listing } from "../../text";
import { closeSheet, Sheet, sheetToggle } from "../frame/Sheet";
import type { Table } from "../model/table";
import { ADJUST_SHEET, DICE_SHEET } from "./sheets";

/** The tools of an author who tries one card. */
export function SandboxBar({ table }: { table: Table }) {
  const { sandbox, result, adjusting } = table.state;
  if (!sandbox) return null;
  const chosen = sandbox.dice.flatMap((die) => die.chosen).length;

  function act(route: string) {
    closeSheet();
    void table.request("POST", `/sandbox/${route}`);
  }

  function leave() {
    go(sandboxOrigin.get());
    // It would soon expire anyway, so a failure is no news.
    api(tableRoute(table.code), { method: "DELETE", asPlayer: true }).catch(() => {});
  }

  return (
    <section class="sandbox-bar" aria-label="Sandbox">
      <p role="status">
        <strong>Trying {sandbox.name}.</strong>{" "}
        {result?.text ?? adjusting?.by_hand[0]?.text ?? sandbox.hint}
        {sandbox.left_out.length > 0 &&
          ` Left out for their problems: ${listing(sandbox.left_out)}.`}
      </p>
      <div>
        <button type="button" class="button small" aria-label="Back to the editor" onClick={leave}>
          ‹ Editor
        </button>
        {!result && sandbox.button && (
          <button type="button" class="button primary" onClick={() => act("card")}>
            {sandbox.button}
          </button>
        )}
        {!result && (
          <>
            <button type="button" class="button small" {...sheetToggle(ADJUST_SHEET)}>
              Adjust
            </button>
            <button type="button" class="button small" {...sheetToggle(DICE_SHEET)}>
              Dice{chosen > 0 && ` (${chosen})`}
            </button>
          </>
        )}
        <button type="button" class="button small" onClick={() => act("restart")}>
          Start over
        </button>
      </div>
    </section>
  );
}

export function DiceSheet({ table }: { table: Table }) {
  // The newest, so that quick taps add up while the board is still acting.
  const sandbox = table.lastUpdate.value?.table.sandbox;
  if (!sandbox || table.state.result) return null;
  return (
    <Sheet name={DICE_SHEET} title="Choose the dice" kind="beside-board">
      <div class="adjusting">
        <p class="muted">
          The next dice show the faces that you add, in order. The rest are rolled.
        </p>
        {sandbox.dice.map((die) => (
          <Die key={die.id} table={table} die={die} />
        ))}
      </div>
    </Sheet>
  );
}

function Die({ table, die }: { table: Table; die: ChoosableDie }) {
  /** What was last asked for, until the server has answered. Requests go one after another. */
  const sent = useRef<{ faces: string[]; answered: Promise<unknown> }>(undefined);

  function choose(edit: (faces: string[]) => string[]) {
    const faces = edit(sent.current?.faces ?? die.chosen);
    const put = () => table.request("PUT", "/sandbox/dice", { die: die.id, faces });
    const mine = { faces, answered: (sent.current?.answered ?? Promise.resolve()).then(put) };
    sent.current = mine;
    void mine.answered.then(() => {
      if (sent.current === mine) sent.current = undefined;
    });
  }

  return (
    <fieldset class="chosen-dice">
      <legend>{die.name}</legend>
      {die.note && <p class="muted">{die.note}</p>}
      <div>
        {die.faces.map((face) => (
          <button
            key={face}
            type="button"
            class="button small"
            data-repeats
            onClick={() => choose((faces) => [...faces, face])}
          >
            {face}
          </button>
        ))}
      </div>
      <div>
        <p role="status">
          {die.chosen.length
            ? `Next: ${die.chosen.join(", ")}`
            : "None chosen, so they fall at random."}
        </p>
        {die.chosen.length > 0 && (
          <button type="button" class="link" onClick={() => choose(() => [])}>
            Let them roll
          </button>
        )}
      </div>
    </fieldset>
  );
}
