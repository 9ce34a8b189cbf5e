import { useState } from "preact/hooks";
import type { Move } from "../../generated/api";
import { CTHULHU } from "../../shell/art/glyphs";
import { Choices } from "../../shell/forms/Choices";
import { range } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { showTooltip } from "../../shell/ui/Tooltip";

interface Props {
  verb: "declare" | "amend";
  /** The cards in the hand. */
  size: number;
  offered: Move[];
  whyNot(key: string): string | undefined;
  onSay(key: string): void;
}

/** The form for a claim. It never starts from the true hand, which a neighbour could then read. */
export function ClaimForm({ verb, size, offered, whyNot, onSay }: Props) {
  const [signs, setSigns] = useState(0);
  const [cthulhu, setCthulhu] = useState(false);
  const allowed = (key: string) => offered.some((move) => move.key === key);
  const claim = `${verb}:${signs}${cthulhu ? "+cthulhu" : ""}`;

  const submit = (key: string) => (event: MouseEvent) => {
    if (allowed(key)) onSay(key);
    else showTooltip(event.currentTarget as Element, whyNot(key) ?? "You cannot say that now.");
  };
  return (
    <div class="claim-form">
      <Choices
        title="Elder Signs that you claim"
        choices={range(size + 1).map((value) => ({ value, label: String(value) }))}
        value={signs}
        onChoose={setSigns}
      />
      <label class="and-cthulhu">
        <input type="checkbox" checked={cthulhu} onChange={() => setCthulhu(!cthulhu)} />
        <Icon of={CTHULHU} /> Cthulhu
      </label>
      <button
        type="button"
        class="button primary"
        aria-disabled={!allowed(claim)}
        onClick={submit(claim)}
      >
        {verb === "declare" ? "Declare" : "Change my claim"}
      </button>
      {allowed("decline") && (
        <button type="button" class="button" title="Decline to declare" onClick={submit("decline")}>
          Pass
        </button>
      )}
    </div>
  );
}
