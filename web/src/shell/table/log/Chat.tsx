import { useEffect, useState } from "preact/hooks";
import quill from "~icons/game-icons/quill-ink";
import { NameField } from "../../forms/NameField";
import { Icon } from "../../ui/Icon";
import type { Table } from "../model/table";

/** Stands for the person whose device this is, where a companion has a seat's number. */
const OWNER = -1;

export function Chat({ table }: { table: Table }) {
  const [text, setText] = useState("");
  const { companions, seat: onScreen, name } = table.state;
  // A choice of speaker lasts until the device shows another seat.
  const [chosen, setChosen] = useState<number>();
  useEffect(() => setChosen(undefined), [onScreen]);
  const seat = companions.find((companion) => companion === (chosen ?? onScreen));
  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await table.request("POST", "/chat", { text, seat })))
      setText((typed) => `${text} ${typed}`.trim());
  }
  return (
    <form class="log-form" onSubmit={send}>
      {companions.length > 0 && (
        <select
          aria-label="Speaking as"
          value={seat ?? OWNER}
          onChange={(event) => setChosen(Number(event.currentTarget.value))}
        >
          <option value={OWNER}>{name}</option>
          {companions.map((companion) => (
            <option key={companion} value={companion}>
              {table.name(companion)}
            </option>
          ))}
        </select>
      )}
      <input
        aria-label="Chat"
        placeholder="Say something…"
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button" aria-label="Send">
        <Icon of={quill} />
      </button>
    </form>
  );
}

export function ChatNameForm({ table }: { table: Table }) {
  if (table.state.locked)
    return <p class="log-locked muted">The table is locked, and so is its chat.</p>;
  function watch(event: Event) {
    event.preventDefault();
    void table.enter("watch");
  }
  return (
    <form class="log-form" onSubmit={watch}>
      <NameField />
      <button type="submit" class="button">
        Join the chat
      </button>
    </form>
  );
}
