import { useState } from "preact/hooks";
import type { LinkPreview } from "../../generated/api";
import { api } from "../api";
import { useLoaded } from "../loading";
import { go } from "../router";
import { arrive } from "./arrival";
import { loadMe, me, signInByLink } from "./me";

export interface OpenedLink {
  link: string;
  /** The table to go on to. */
  table: string | null;
}

async function preview(link: string) {
  await arrive();
  await loadMe();
  return api<LinkPreview>("/player/link/preview", { asPlayer: true, body: { link } });
}

/** It always asks, so that a chat app's own browser does not use up the link by opening it. */
export function LinkWelcome({ link, table }: OpenedLink) {
  const { value, error } = useLoaded(() => preview(link));
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState("");
  const onward = table ? `t/${encodeURIComponent(table)}` : "./";
  function accept() {
    setSending(true);
    signInByLink(link, Boolean(me.value)).then(
      () => go(onward),
      ({ message }: Error) => {
        setRefusal(message);
        setSending(false);
      },
    );
  }
  if (!value && !error) return null;
  if (!value || value.own) {
    return (
      <section class="panel stack">
        <h2>{value ? "You are signed in here already" : "This link does not work"}</h2>
        <p role={error ? "alert" : undefined}>{error ?? "Open the link on your other device."}</p>
        <div class="actions">
          <a class="button" href={onward}>
            {table ? "Go to the table" : "Back to the games"}
          </a>
        </div>
      </section>
    );
  }
  const name = <bdi>{value.name || "your other device’s player"}</bdi>;
  return (
    <section class="panel stack">
      <h2>Play as {name} here?</h2>
      <p>This device will have the same name, tables and results as the one that made the link.</p>
      {me.value && (
        <p>
          It already has a player, <b>{me.value.name || "with no name"}</b>. The two will become one
          for good, with all the tables, results and devices of both.{" "}
          <b>Go on only if both are you.</b> On someone else’s device, use a private window.
        </p>
      )}
      {refusal && <p role="alert">{refusal}</p>}
      <div class="actions">
        <button type="button" class="button primary" disabled={sending} onClick={accept}>
          {me.value ? "Both are me" : "Sign in"}
        </button>
        <a class="button" href="./">
          Cancel
        </a>
      </div>
    </section>
  );
}
