import "./copyField.css";
import { useRef, useState } from "preact/hooks";

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard interface, but a selection can still be copied.
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <div class="copy-field">
      <input ref={field} readOnly aria-label={label} value={value} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
