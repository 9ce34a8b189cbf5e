import "./page.css";
import type { ComponentChildren } from "preact";
import { ELDER_SIGN } from "../art/glyphs";
import { Seascape } from "../art/Seascape";
import { Icon } from "./Icon";

export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="bar">
      <a href="./" class="brand">
        <Icon of={ELDER_SIGN} />
        <span>Elder Table</span>
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function Loading() {
  return (
    <main class="loading" aria-busy="true">
      <Icon of={ELDER_SIGN} label="Loading" />
    </main>
  );
}

export function ErrorPage({ reason }: { reason: string }) {
  return (
    <main class="error-page stays-dark">
      <Seascape />
      <h1>Lost in the fog</h1>
      <p role="alert">{reason}</p>
      <div class="actions">
        <a class="button primary" href="./">
          Back to the games
        </a>
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    </main>
  );
}

export function Credits() {
  return (
    <p class="credits">
      Elder Table is unofficial: the games’ names belong to their publishers. Icons by Lorc,
      Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>, under{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Set in Cinzel and
      Alegreya Sans, under the SIL Open Font License.
    </p>
  );
}
