import cog from "~icons/game-icons/cog";
import rings from "~icons/game-icons/linked-rings";
import book from "~icons/game-icons/open-book";
import { Invitation } from "../lobby/Invitation";
import { Choices } from "../parts/Choices";
import { DialogButton } from "../parts/Dialog";
import { Credits } from "../parts/Page";
import { Rules } from "../rules/RulesPage";
import { motion, SPEEDS, speed } from "../settings";
import { capital } from "../words";
import type { Table } from "./table";

const speeds = (Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]).map((value) => ({
  value,
  label: capital(value),
}));

/** The buttons in a table's top bar. */
export function Tools({ table }: { table: Table }) {
  return (
    <>
      {table.sight.status !== "lobby" && (
        <DialogButton icon={rings} label="Invite" title="Invite a spectator">
          {() => <Invitation code={table.code} />}
        </DialogButton>
      )}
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
            <Credits />
          </>
        )}
      </DialogButton>
    </>
  );
}
