import "./log.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import quill from "~icons/game-icons/quill-ink";
import type { Line } from "../../generated/api";
import { Icon } from "../parts/Icon";
import { NameField } from "../parts/NameField";
import { explanation } from "./Dialogs";
import type { Table } from "./table";

/** How near the end, in pixels, a reader must be for the log to keep scrolling by itself. */
const NEAR_THE_END = 60;

/** The game's events and the chat, in one stream. */
export function Log({ table, title, lines = table.lines }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  return (
    <section class="log">
      <h2 class="eyebrow">{title}</h2>
      <div
        ref={scroller}
        role="log"
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END;
        }}
      >
        {lines.map((line, index) => (
          <Entry
            key={index}
            table={table}
            line={line}
            opens={line.version !== lines[index - 1]?.version}
          />
        ))}
        {lines.length === 0 && <p class="log-empty">All is quiet, for now.</p>}
      </div>
      {table.sight.name !== null ? (
        <Chat table={table} />
      ) : (
        table.sight.status !== "lobby" && <Introduction table={table} />
      )}
    </section>
  );
}

interface Props {
  table: Table;
  title: string;
  lines?: Line[];
}

/** `opens` marks the first line that a move brought. */
function Entry({ table, line, opens }: { table: Table; line: Line; opens: boolean }) {
  if (line.kind === "chat") {
    return (
      <p class="log-chat">
        <bdi>{line.name}</bdi> <span dir="auto">{line.text}</span>
      </p>
    );
  }
  const read = () => (table.reading.value = line.cause);
  return (
    <p class="log-event" data-opens={opens}>
      {explanation(table, line.cause) ? (
        // Out of the tab order, which a long log would swamp. The rules have a button of their own.
        <button type="button" tabIndex={-1} title="Read the rule" onClick={read}>
          {line.text}
        </button>
      ) : (
        <span>{line.text}</span>
      )}
    </p>
  );
}

function Chat({ table }: { table: Table }) {
  const [text, setText] = useState("");
  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await table.ask("POST", "/chat", { text }))) setText((typed) => typed || text);
  }
  return (
    <form class="log-form" onSubmit={send}>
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

function Introduction({ table }: { table: Table }) {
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
