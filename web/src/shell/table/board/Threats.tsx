import { useSignal } from "@preact/signals";
import skull from "~icons/game-icons/skull-crack";
import type { Threat } from "../../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { figuresOf } from "./threatFigures";
import "./threats.css";

function Figures({ threat, drawn }: { threat: Threat; drawn?: boolean }) {
  // A line may break between the figures, and not within one.
  const whole = figuresOf(threat, drawn).map((words) => words.replaceAll(" ", "\u00a0"));
  return <span>{whole.join("\u00a0· ")}</span>;
}

/** The most urgent way to lose. A click lists them all. */
export function Threats({ threats, drawn }: { threats: Threat[]; drawn?: boolean }) {
  const open = useSignal(false);
  const [nearest] = threats;
  if (!nearest) return null;
  return (
    <>
      <button
        type="button"
        class="threat"
        data-urgent={nearest.urgent}
        title={nearest.text}
        aria-haspopup="dialog"
        onClick={() => (open.value = true)}
      >
        <Icon of={skull} label="Nearest threat" />
        <b>{nearest.name}</b> <Figures threat={nearest} drawn={drawn} />
        {threats.length > 1 && <small>+{threats.length - 1} more</small>}
      </button>
      {open.value && (
        <Dialog title="What can lose the game" onClose={() => (open.value = false)}>
          <ul class="threats">
            {threats.map((threat) => (
              <li key={threat.name} data-urgent={threat.urgent}>
                <b>{threat.name}</b> <Figures threat={threat} drawn={drawn} />
                <p>{threat.text}</p>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
