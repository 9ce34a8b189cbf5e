import "./notices.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import chat from "~icons/game-icons/chat-bubble";
import raven from "~icons/game-icons/raven";
import bell from "~icons/game-icons/ringing-bell";
import type { DestinationView, NoticeSettings } from "../../generated/api";
import { randomId } from "../api";
import { CopyField } from "../forms/CopyField";
import { Icon } from "../ui/Icon";
import { subscribe, whyNoPush } from "./push";
import { addDestination, removeDestination, testDestination, useNotices } from "./requests";

/** Where a player is told of their turn, at all of their tables. */
export function Destinations() {
  const settings = useNotices();
  if (!settings) return <p class="muted">Take a seat at a table, and you can choose here.</p>;
  const { allowed, destinations } = settings;
  const pushes = destinations.filter(({ service }) => service === "push");
  const here = pushes.find((one) => one.this_device);
  /** Two players who become one may each have had one. With none, there is an empty card. */
  function cardsFor(service: "ntfy" | "discord") {
    const own = destinations.filter((one) => one.service === service);
    return own.length || !allowed[service] ? own : [undefined];
  }
  return (
    <div class="stack destinations">
      {allowsAny(settings) ? (
        <p>You get one notice when a game waits for you, unless you are looking at it.</p>
      ) : (
        <p>
          This server sends no notices yet. Ask whoever runs it to allow them, under “Notices of a
          turn” on the owner’s page.
        </p>
      )}
      {(here || settings.push_key) && (
        <Card icon={bell} title="On this device" destination={here}>
          {settings.push_key && (!here || here.problem) && (
            <PushSetUp pushKey={settings.push_key} again={!!here} />
          )}
        </Card>
      )}
      {pushes
        .filter((one) => one !== here)
        .map((one) => (
          <Card key={one.id} icon={bell} title="On another device" destination={one} />
        ))}
      {cardsFor("ntfy").map((one, index) => (
        <Card key={`ntfy ${index}`} icon={raven} title="In the ntfy app" destination={one}>
          {one?.topic ? <Topic url={one.topic} /> : <NtfySetUp />}
        </Card>
      ))}
      {cardsFor("discord").map((one, index) => (
        <Card key={`discord ${index}`} icon={chat} title="In Discord" destination={one}>
          {!one && <DiscordSetUp />}
        </Card>
      ))}
    </div>
  );
}

export const allowsAny = ({ allowed }: NoticeSettings) => Object.values(allowed).some(Boolean);

/** Runs one request at a time, and keeps its refusal beside the control that made it. */
function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState("");
  async function attempt(act: () => Promise<void>) {
    if (busy) return;
    setBusy(true);
    setRefusal("");
    await act().catch((error: Error) => setRefusal(error.message));
    setBusy(false);
  }
  const warning = refusal && (
    <p class="warning" role="alert">
      {refusal}
    </p>
  );
  return { attempt, busy, warning };
}

interface CardProps {
  icon: string;
  title: string;
  destination?: DestinationView;
  children?: ComponentChildren;
}

function Card({ icon, title, destination, children }: CardProps) {
  const heading = useId();
  const state = destination ? (destination.problem ? "Failing" : "On") : "Off";
  return (
    <section class="stack destination" aria-labelledby={heading} data-state={state}>
      <header>
        <Icon of={icon} />
        <h3 id={heading}>{title}</h3>
        <span class="tag">{state}</span>
      </header>
      {children}
      {destination && <Controls key={destination.id} destination={destination} />}
    </section>
  );
}

function Controls({ destination }: { destination: DestinationView }) {
  const { attempt, warning } = useAttempt();
  const { testing, problem } = destination;
  const [tested, setTested] = useState(testing);
  const outcome = problem ?? (tested && "A test was sent. Did it arrive?");
  const test = () => attempt(() => testDestination(destination).then(() => setTested(true)));
  return (
    <>
      <p role="status" class={problem && !testing ? "warning" : "muted"}>
        {testing ? "Sending a test…" : outcome}
      </p>
      <div class="actions">
        <button type="button" class="button small" aria-disabled={testing} onClick={test}>
          Send a test
        </button>
        <button
          type="button"
          class="button small"
          onClick={() => attempt(() => removeDestination(destination))}
        >
          Switch off
        </button>
      </div>
      {warning}
    </>
  );
}

function PushSetUp({ pushKey, again }: { pushKey: string; again: boolean }) {
  const { attempt, busy, warning } = useAttempt();
  const reason = whyNoPush();
  if (reason) return <p class="muted">{reason}</p>;
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => attempt(() => subscribe(pushKey))}
        >
          {again ? "Set it up again" : "Switch on"}
        </button>
        {!again && <span class="muted">Nothing to install.</span>}
      </div>
      {warning}
    </>
  );
}

function NtfySetUp() {
  const [suggested] = useState(() => `elder-${randomId().slice(0, 16)}`);
  return (
    <AddressForm service="ntfy" label="Topic" initial={suggested}>
      ntfy is a free app for phones, with no account. This topic was made up for you.
    </AddressForm>
  );
}

function Topic({ url }: { url: string }) {
  const { origin, host, pathname } = new URL(url);
  return (
    <>
      <p class="muted">
        In the app, tap + and paste this topic
        {host !== "ntfy.sh" && <>, with the server {origin}</>}. Keep it to yourself.
      </p>
      <CopyField label="Your topic" value={pathname.slice(1)} />
    </>
  );
}

function DiscordSetUp() {
  return (
    <AddressForm service="discord" label="Webhook" initial="">
      In a channel of your own, open Edit Channel, Integrations, Webhooks. Make one, and paste its
      URL here.
    </AddressForm>
  );
}

interface FormProps {
  service: DestinationView["service"];
  label: string;
  initial: string;
  children: ComponentChildren;
}

function AddressForm({ service, label, initial, children }: FormProps) {
  const { attempt, busy, warning } = useAttempt();
  const [typed, setTyped] = useState(initial);
  function submit(event: Event) {
    event.preventDefault();
    void attempt(() => addDestination(service, typed));
  }
  return (
    <>
      <p class="muted">{children}</p>
      <form onSubmit={submit}>
        <input
          required
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          Switch on
        </button>
      </form>
      {warning}
    </>
  );
}
