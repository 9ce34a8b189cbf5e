import cog from "~icons/game-icons/cog";
import rings from "~icons/game-icons/linked-rings";
import book from "~icons/game-icons/open-book";
import { Choices } from "../parts/Choices";
import { DialogButton } from "../parts/Dialog";
import { Credits } from "../parts/Page";
import { Rules } from "../rules/RulesPage";
import { motion, SPEEDS, speed } from "../settings";
import { capital } from "../words";
import { CallingSettings } from "./attention/Calling";
import { Links } from "./people/Links";
import { Players } from "./people/Players";
import type { Table } from "./table";

const speeds = (Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]).map((value) => ({
  value,
  label: capital(value),
}));

/** The buttons in a table's top bar. */
export function Tools({ table }: { table: Table }) {
  return (
    <>
      <Players table={table} />
      <DialogButton icon={rings} label="Invite" title="Links to this table">
        {() => <Links table={table} />}
      </DialogButton>
      <DialogButton icon={book} label="How to play" kind="wide">
        {() => <Rules rules={table.game.rules} />}
      </DialogButton>
      <DialogButton icon={cog} label="Settings">
        {() => (
          <>
            <Choices
              title="Animation speed"
              choices={speeds}
              value={speed.value}
              onChoose={(value) => (speed.value = value)}
            />
            <Choices
              title="Motion"
              choices={[
                { value: "device", label: "As this device prefers" },
                { value: "reduced", label: "Reduced", help: "Nothing spins, flips or travels." },
              ]}
              value={motion.value}
              onChoose={(value) => (motion.value = value)}
            />
            <CallingSettings />
            <p class="muted">
              To point at a space, an enemy or a card for the others, press it long, right-click it,
              or reach it with Tab and press P.
            </p>
            <Credits />
          </>
        )}
      </DialogButton>
    </>
  );
}
