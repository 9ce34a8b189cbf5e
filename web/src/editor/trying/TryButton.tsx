import { useState } from "preact/hooks";
import dice from "~icons/game-icons/rolling-dices";
import type { Seated } from "../../generated/api";
import { currentPath } from "../../shell/address";
import { job } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import { claim } from "../../shell/player/me";
import { go } from "../../shell/router";
import { sandboxOrigin } from "../../shell/storage";
import { Dialog } from "../../shell/ui/Dialog";
import { Icon } from "../../shell/ui/Icon";
import type { Draft } from "../draft/draft";
import type { Trail } from "../draft/tree";

/** Opens a sandbox with the card at the trail. The sandbox's own bar leads back here. */
export function TryButton({ draft, trail }: { draft: Draft; trail: Trail }) {
  const [opening, setOpening] = useState(false);
  const [obstacle, setObstacle] = useState<string>();

  async function open() {
    if (opening) return;
    setOpening(true);
    const from = currentPath();
    try {
      const body = { draft: await draft.body({ pictures: true }), trail };
      const { code, token } = await job<Seated>("/editor/sandboxes", {
        body,
        password: tablePassword.value,
      });
      await claim(code, token);
      if (currentPath() !== from) return;
      sandboxOrigin.save(from + location.search);
      go(`t/${code}`);
    } catch (error) {
      setObstacle((error as Error).message);
    } finally {
      setOpening(false);
    }
  }

  return (
    <>
      <button type="button" class="button small" aria-disabled={opening} onClick={open}>
        <Icon of={dice} />
        {opening ? "Opening…" : "Try it"}
      </button>
      {obstacle && (
        <Dialog title="It cannot be tried yet" onClose={() => setObstacle(undefined)}>
          {obstacle.split("\n").map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
