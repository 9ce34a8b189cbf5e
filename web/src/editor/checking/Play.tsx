import type { Seated } from "../../generated/api";
import { job } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import { NewTable } from "../../shell/home/NewTable";
import { go } from "../../shell/router";
import { useCheck, useSession } from "../model/session";

/** Opens a table with the draft, or leads to what stands in the way. */
export function Play() {
  const session = useSession();
  const { draft, listing } = session;
  const { last, pending } = useCheck();
  async function open(name: string, players: number) {
    const body = { draft: await draft.body({ pictures: true }), name, players };
    return job<Seated>("/editor/tables", { body, password: tablePassword.value, asPlayer: true });
  }
  if (pending || !last?.answer.problems.length)
    return <NewTable game={listing} label="Play with it" request={open} />;
  function explain() {
    go(`pack/${draft.id}/check`);
    session.say("These problems must be mended before it can be played.");
  }
  return (
    <button type="button" class="button primary" onClick={explain}>
      Play with it
    </button>
  );
}
