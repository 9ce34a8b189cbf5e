import "./home.css";
import { useState } from "preact/hooks";
import hood from "~icons/game-icons/hood";
import type { GameListing } from "../../generated/api";
import { api, tableRoute } from "../api";
import { Seascape } from "../art/Seascape";
import { hasClient } from "../games";
import { useLoaded } from "../loading";
import { NoticeOffer } from "../notices/NoticeOffer";
import { OwnerLink } from "../owner/OwnerLink";
import { me, signedOut } from "../player/me";
import { go } from "../router";
import { Icon } from "../ui/Icon";
import { Credits } from "../ui/Page";
import { ThemeChoice } from "../ui/Settings";
import { showError } from "../ui/Toast";
import { GameCard } from "./GameCard";
import { destination } from "./pasted";
import { YourTables } from "./YourTables";

const NO_TABLE = "That names no table. Type the six letters of its code, or paste its link.";

export function Home() {
  const { value: games, error } = useLoaded(() => api<GameListing[]>("/games"));
  return (
    <>
      <header class="hero stays-dark">
        <Seascape />
        <a class="button own-page" href="player">
          <Icon of={hood} />
          <bdi>{me.value?.name || "You"}</bdi>
        </a>
        <OwnerLink />
        <div class="hero-words">
          <h1>Elder Table</h1>
          <p>The stars are right. Gather your friends, and let the table keep the rules.</p>
          <JoinByCode />
        </div>
      </header>
      <main class="home">
        {signedOut.value && <p role="status">{signedOut.value}</p>}
        <NoticeOffer />
        <YourTables listings={games} />
        <section>
          <h2 class="flourish">Choose a game</h2>
          {error && <p role="alert">{error}</p>}
          <div class="shelf">
            {games?.map((game) => hasClient(game.id) && <GameCard key={game.id} game={game} />)}
          </div>
        </section>
        <p class="muted">
          Have the file of a finished game? <a href="replay">Watch a record</a>. Want cards of your
          own? <a href="pack">Enter the workshop</a>.
        </p>
      </main>
      <footer>
        <ThemeChoice />
        <Credits />
      </footer>
    </>
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  function join(event: Event) {
    event.preventDefault();
    const { path, code } = destination(typed) ?? {};
    if (!path) showError({ message: NO_TABLE });
    else if (code) api(tableRoute(code)).then(() => go(path), showError);
    // A key is read from the address as a page loads.
    else location.assign(path);
  }
  return (
    <form class="join" onSubmit={join}>
      <input
        required
        pattern=".*\S.*"
        aria-label="Table code or link"
        placeholder="Code or link"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Join a table
      </button>
    </form>
  );
}
