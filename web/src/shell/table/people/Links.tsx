import { useEffect, useState } from "preact/hooks";
import { Choices } from "../../forms/Choices";
import { Invitation } from "../../lobby/Invitation";
import { DeviceLink } from "../../player/DeviceLink";
import type { Table } from "../model/table";

const HELP = {
  friend: "Whoever opens this can watch, and ask for a seat.",
  device: "Open this on your other device to play on there.",
  shared: "Whoever has this can play, and look at, every seat that shares this device.",
  screen: "Open this on a screen that everyone sees. It shows no secrets, and takes no seat.",
};

/** Links that open this table on another device. */
export function Links({ table }: { table: Table }) {
  const { code, state } = table;
  const [use, setUse] = useState<"friend" | "device" | "screen">("friend");
  useEffect(() => setUse("friend"), [state.person]);
  const choices = [
    { value: "friend", label: "A friend", help: state.status === "lobby" ? "" : HELP.friend },
    { value: "device", label: "My other device", help: state.curtain ? HELP.shared : HELP.device },
    { value: "screen", label: "A television", help: HELP.screen },
  ] as const;
  return (
    <>
      <Choices
        title="A link for"
        choices={choices.filter(({ value }) => state.person !== null || value !== "device")}
        value={use}
        onChoose={setUse}
      />
      {use === "device" ? (
        <DeviceLink table={code} />
      ) : (
        <Invitation key={use} code={code} screen={use === "screen"} />
      )}
      {use === "screen" && (
        <a href={`t/${code}?screen`} target="_blank" rel="noopener">
          Open the shared screen in a new tab
        </a>
      )}
    </>
  );
}
