import { useState } from "preact/hooks";
import type { GameListing, Seated } from "../../generated/api";
import { api } from "../api";
import { Cover } from "../art/Cover";
import { Choices } from "../forms/Choices";
import { NameField } from "../forms/NameField";
import { PasswordField, tablePassword } from "../forms/PasswordField";
import { signIn } from "../player/me";
import { go } from "../router";
import { myName } from "../storage";
import { range } from "../text";
import { Dialog } from "../ui/Dialog";
import { showError } from "../ui/Toast";

export const playerCounts = ({ min_players, max_players }: GameListing) =>
  range(max_players + 1)
    .slice(min_players)
    .map((value) => ({ value, label: String(value) }));

interface NewTableProps {
  game: GameListing;
  label?: string;
  /** Opens the table with other cards than the server's. */
  request?(name: string, players: number): Promise<Seated>;
}

export function NewTable({ game, label = "Play", request }: NewTableProps) {
  const [open, setOpen] = useState(false);
  const [sending, setSending] = useState(false);
  const [players, setPlayers] = useState(game.usual_players);
  async function create(event: Event) {
    event.preventDefault();
    setSending(true);
    const name = myName.value;
    const body = { game: game.id, players, name };
    const password = tablePassword.value;
    const seated = await signIn(name)
      .then(
        () =>
          request?.(name, players) ?? api<Seated>("/tables", { body, password, asPlayer: true }),
      )
      .catch(showError);
    setSending(false);
    if (seated) go(`t/${seated.code}`);
  }
  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={game.title} banner={<Cover game={game.id} />} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={create}>
            <NameField autofocus />
            <Choices
              title="Players"
              choices={playerCounts(game)}
              value={players}
              onChoose={setPlayers}
            />
            <PasswordField />
            <p class="muted">Invite friends next. Bots take the seats that stay empty.</p>
            <button type="submit" class="button primary" disabled={sending}>
              Open a table
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
