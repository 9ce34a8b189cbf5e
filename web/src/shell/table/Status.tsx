import { Announcer } from "./accessibility/Announcer";
import { waitingText } from "./board/touch";
import type { Table } from "./model/table";
import { Muted, StopAsking } from "./notifications/Muting";
import { Clock } from "./people/Clock";

/** The status line: who must act, and what they are asked. */
export function Status({ table }: { table: Table }) {
  const { state, prompt } = table;
  const asked = prompt !== undefined && !prompt.optional;
  const latest = table.lines.at(-1);
  return (
    <section class="status" data-asked={asked} data-prompt={prompt?.id} aria-label="Now">
      <div class="status-words">
        <p class="status-latest">
          {latest?.kind === "chat"
            ? `${latest.name}: “${latest.text}”`
            : !state.result && latest?.text}
        </p>
        <p class="status-now">{statusText(table)}</p>
        <Announcer table={table} now={statusText(table)} />
        <StopAsking table={table} />
      </div>
      <Clock table={table} />
      {state.seat === null && !table.isSharedScreen && <span class="tag">Watching</span>}
      <Muted table={table} />
    </section>
  );
}

export function statusText(table: Table) {
  const { state, prompt } = table;
  if (state.result) return state.result.text;
  // A seat that is to act again once its move has been shown is waiting for nobody.
  const again = table.event && table.waiting.some(({ seat }) => seat === state.seat);
  const waiting = again ? "" : waitingText(table);
  if (!prompt) return waiting || "Playing it out…";
  if (prompt.optional) return waiting || (table.event ? "Playing it out…" : prompt.question);
  if (state.seats.length === 1) return prompt.question;
  const name = table.role(prompt.seat);
  return prompt.question.startsWith(name) ? prompt.question : `${name}: ${prompt.question}`;
}
