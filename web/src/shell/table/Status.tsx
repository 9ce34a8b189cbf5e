import "./acting/status.css";
import { Announcer } from "./accessibility/Announcer";
import { type Beat, latestBeat } from "./acting/beats";
import { Skip } from "./acting/Skip";
import { useFittedText } from "./acting/useFittedText";
import { waitingText } from "./board/touch";
import { Face, Results } from "./log/RowSummary";
import { caption } from "./log/rows";
import type { Table } from "./model/table";
import { Muted, StopAsking } from "./notifications/Muting";
import { Clock } from "./people/Clock";

const inWords = (beat?: Beat) => (beat ? caption(beat) : "");

/** The status line: who is acting and what they do, or else who must act and what they are asked. */
export function Status({ table }: { table: Table }) {
  const { state, prompt } = table;
  const asked = prompt !== undefined && !prompt.optional;
  const beat = asked ? undefined : table.beat;
  const now = statusText(table);
  const line = useFittedText([table.lines.at(-1), now, inWords(beat), beat?.marks.length, asked]);
  return (
    <section
      ref={line}
      class="status"
      data-asked={asked}
      data-acting={beat !== undefined}
      data-prompt={prompt?.id}
      aria-label="Now"
    >
      {beat?.who && <Face key={beat.who} table={table} who={beat.who} />}
      <div class="status-words">
        <p class="status-latest">{!beat && <Latest table={table} />}</p>
        <p class="status-now">{beat ? <Caption table={table} beat={beat} /> : now}</p>
        <Announcer table={table} now={now} />
      </div>
      <StopAsking table={table} />
      <Clock table={table} />
      {state.seat === null && !table.isSharedScreen && <span class="tag">Watching</span>}
      <Muted table={table} />
      <Skip table={table} />
    </section>
  );
}

/** The dice are left to the board, where they may still be rolling. */
function Caption({ table, beat }: { table: Table; beat: Beat }) {
  return (
    <>
      {beat.name && <bdi class="actor">{beat.name}</bdi>} {beat.title}{" "}
      <Results table={table} row={{ ...beat, dice: [] }} />
    </>
  );
}

function Latest({ table }: { table: Table }) {
  const latest = table.lines.at(-1);
  if (latest?.kind === "chat") return `${latest.name}: “${latest.text}”`;
  if (table.state.result) return null;
  if (latest?.kind === "note") return latest.text;
  const beat = latestBeat(table.lines);
  return beat && <Caption table={table} beat={beat} />;
}

export function statusText(table: Table) {
  const { state, prompt } = table;
  if (state.result) return state.result.text;
  // A seat that is to act again once its move has been shown is waiting for nobody.
  const again = table.event && table.waiting.some(({ seat }) => seat === state.seat);
  const waiting = again ? "" : waitingText(table);
  if (!prompt) return waiting || inWords(table.beat) || "One moment…";
  if (prompt.optional) return waiting || (table.event ? inWords(table.beat) : prompt.question);
  if (state.seats.length === 1) return prompt.question;
  const name = table.role(prompt.seat);
  return prompt.question.startsWith(name) ? prompt.question : `${name}: ${prompt.question}`;
}
