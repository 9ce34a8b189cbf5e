import { useState } from "preact/hooks";
import type { Sight } from "../../generated/api";
import { api, type Refusal, tableRoute } from "../api";
import { useLoaded } from "../loading";
import { Cover } from "../parts/Cover";
import { tokens } from "../storage";
import { listing } from "../words";

const AT_FIRST = 6;

async function sights(most: number) {
  const asked = tokens
    .newestFirst()
    .slice(0, most)
    .map(({ code, token }) =>
      api<Sight>(tableRoute(code), { token }).catch(({ status }: Refusal) => {
        if (status === 401 || status === 404) tokens.forget(code);
        return [];
      }),
    );
  return (await Promise.all(asked)).flat();
}

function standing(sight: Sight) {
  if (sight.prompts.some(({ optional }) => !optional)) return "Your move";
  return { lobby: "In the lobby", playing: "In play", over: "Finished" }[sight.status];
}

export function YourTables() {
  const [most, setMost] = useState(AT_FIRST);
  const { value: tables } = useLoaded(() => sights(most), String(most));
  if (!tables?.length) return null;
  return (
    <section>
      <h2 class="flourish">Your tables</h2>
      <ul class="your-tables">
        {tables.map((sight) => (
          <li key={sight.code}>
            <a class="panel" href={`/t/${sight.code}`}>
              <Cover game={sight.game} />
              <b>{sight.title}</b>
              <span class="muted">{listing(sight.players.flatMap(({ name }) => name ?? []))}</span>
              <span>
                <span class="tag">{standing(sight)}</span> <small>{sight.code}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {tokens.newestFirst().length > most && (
        <button type="button" class="link" onClick={() => setMost(most * 2)}>
          Show older tables
        </button>
      )}
    </section>
  );
}
