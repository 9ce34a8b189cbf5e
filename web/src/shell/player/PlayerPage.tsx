import "./player.css";
import { useEffect, useState } from "preact/hooks";
import type { GameListing } from "../../generated/api";
import { api } from "../api";
import { NameField } from "../forms/NameField";
import { useLoaded } from "../loading";
import { Destinations } from "../notices/Destinations";
import { useTitle } from "../router";
import { myName } from "../storage";
import { count } from "../text";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Dialog } from "../ui/Dialog";
import { TopBar } from "../ui/Page";
import { showError } from "../ui/Toast";
import { DeviceLink } from "./DeviceLink";
import { LinkWelcome, type OpenedLink } from "./LinkWelcome";
import { loadMe, me, signedOut, signIn, signOutOthers } from "./me";
import { useOwnGames } from "./ownGames";
import { Results, titleOf } from "./Results";

const FIRST_RESULTS = 12;
/** The server's limit. */
const MOST_RESULTS = 1000;

/** Takes a link from another device out of the address, and so out of the browser's history. */
function takeLink(): OpenedLink | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const link = fragment.get("link");
  if (link === null) return;
  history.replaceState(null, "", location.pathname);
  return { link, table: fragment.get("table") };
}

export function PlayerPage() {
  const [opened, setOpened] = useState(takeLink);
  useEffect(() => {
    const pasted = () => setOpened(takeLink());
    addEventListener("hashchange", pasted);
    return () => removeEventListener("hashchange", pasted);
  }, []);
  useTitle("You");
  return (
    <>
      <TopBar title="You" />
      <main class="player-page">
        {opened ? <LinkWelcome key={opened.link} {...opened} /> : <OwnPage />}
      </main>
    </>
  );
}

function OwnPage() {
  const [limit, setLimit] = useState(FIRST_RESULTS);
  const { games, error } = useOwnGames(limit);
  const { value: listings } = useLoaded(() => api<GameListing[]>("/games"));
  const played = games?.tallies.reduce((sum, tally) => sum + tally.played, 0) ?? 0;
  return (
    <>
      {error && <p role="alert">{error}</p>}
      {me.value !== undefined && (
        <div class="player-settings">
          <Name />
          <Devices />
        </div>
      )}
      {me.value && (
        <div class="player-settings">
          <section class="panel stack">
            <h2>Notices of your turn</h2>
            <Destinations />
          </section>
        </div>
      )}
      {games && played > 0 && (
        <section class="stack">
          <h2 class="flourish">Your results</h2>
          <ul class="tallies">
            {games.tallies.map(({ game, played, won }) => (
              <li key={game}>
                <b>{titleOf(listings, game)}</b> {won} won of {played}
              </li>
            ))}
          </ul>
          <Results results={games.results} listings={listings} />
          {limit < Math.min(played, MOST_RESULTS) && (
            <button
              type="button"
              class="link"
              onClick={() => setLimit(Math.min(limit * 4, MOST_RESULTS))}
            >
              Show older games
            </button>
          )}
        </section>
      )}
    </>
  );
}

function Name() {
  function save(event: Event) {
    event.preventDefault();
    signIn(myName.value).catch(showError);
  }
  const saved = Boolean(me.value?.name) && myName.value === me.value?.name;
  return (
    <form class="panel stack" onSubmit={save}>
      <h2>At the table</h2>
      <NameField />
      <p class="muted">For new tables. At those where you sit, you keep the name that you have.</p>
      <div class="actions">
        <button type="submit" class="button" aria-live="polite" disabled={saved}>
          {saved ? "Saved" : "Save"}
        </button>
      </div>
    </form>
  );
}

function Devices() {
  const [open, setOpen] = useState<"link" | "sign out">();
  function close() {
    setOpen(undefined);
    loadMe().catch(showError);
  }
  if (!me.value) {
    return (
      <section class="panel stack">
        <h2>Devices</h2>
        {signedOut.value && <p role="status">{signedOut.value}</p>}
        <p class="muted">
          Have you played on another device? Open this page there, and choose “Add a device”. If it
          is lost, open your table’s link and ask for your seat.
        </p>
      </section>
    );
  }
  const others = me.value.devices - 1;
  return (
    <section class="panel stack">
      <h2>Devices</h2>
      <p role="status">
        You are signed in {others ? `here and on ${count(others, "other device")}` : "only here"}.
      </p>
      <p class="muted">
        There is no password. A second device is your way back if this one forgets its cookies.
      </p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => setOpen("link")}>
          Add a device
        </button>
        <button type="button" class="button" onClick={() => setOpen("sign out")}>
          Sign out the others
        </button>
      </div>
      {open === "link" && (
        <Dialog title="Open this on your other device" onClose={close}>
          <DeviceLink />
        </Dialog>
      )}
      {open === "sign out" && (
        <ConfirmDialog
          title="Sign out your other devices?"
          yes="Sign them out"
          onYes={() => signOutOthers().catch(showError)}
          onClose={() => setOpen(undefined)}
        >
          <p>
            They lose your seats at once, and a link that you have not used stops working. This
            device keeps everything.
          </p>
        </ConfirmDialog>
      )}
    </section>
  );
}
