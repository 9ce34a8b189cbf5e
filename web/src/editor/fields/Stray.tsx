import type { FormField } from "../../generated/api";
import { isTree, type Trail } from "../draft/tree";
import { useSession } from "../model/session";
import { inline, readAt, trailKey, type Written } from "../model/trails";
import { Remarks } from "./Remarks";

interface Props {
  trail: Trail;
  value: Written;
  /** For an unknown key, the empty fields that it may have been meant for. */
  homes?: FormField[];
}

/** Something written by hand that no field can hold. It stays until its author says otherwise. */
export function Stray({ trail, value, homes }: Props) {
  const session = useSession();
  const key = String(trail.at(-1));
  function rehome(home: string) {
    const parent = trail.slice(0, -1);
    const written = readAt(session.draft.data.peek(), parent);
    if (!isTree(written)) return;
    const renamed = Object.entries(written)
      .filter(([one]) => one !== home)
      .map(([one, part]) => [one === key ? home : one, part]);
    session.write(parent, Object.fromEntries(renamed));
  }
  return (
    <div class="stray-value" data-trail={trailKey(trail)}>
      <p>
        This fits no field: <code>{homes ? `${key}: ${inline(value)}` : inline(value)}</code>
      </p>
      <Remarks trail={trail} />
      <div class="actions">
        {Boolean(homes?.length) && (
          <select
            aria-label={`Move ${key} to`}
            onChange={(event) => rehome(event.currentTarget.value)}
          >
            <option value="">Move it to…</option>
            {homes?.map((home) => (
              <option key={home.key} value={home.key}>
                {home.label}
              </option>
            ))}
          </select>
        )}
        <button type="button" class="button small" onClick={() => session.write(trail, undefined)}>
          Remove it
        </button>
        <span class="form-help">Or mend it under YAML.</span>
      </div>
    </div>
  );
}
