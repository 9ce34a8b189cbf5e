import { useRef, useState } from "preact/hooks";
import type { Invitation as Answer } from "../../generated/api";
import { api, tableRoute } from "../api";
import { useLoaded } from "../loading";

export function Invitation({ code }: { code: string }) {
  const { value, error } = useLoaded(() => api<Answer>(`${tableRoute(code)}/invitation`), code);
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  if (!value) return <p class="invitation muted">{error}</p>;

  async function copy(url: string) {
    link.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard interface, but a selection can still be copied.
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <div class="invitation">
      {!value.local_only && <img src={value.qr} alt="The link as a QR code" />}
      <p class="invitation-code">
        <span class="eyebrow">Table code</span> <b>{code}</b>
      </p>
      <div class="invitation-link">
        <input ref={link} readOnly aria-label="Link to this table" value={value.url} />
        <button type="button" class="button" aria-live="polite" onClick={() => copy(value.url)}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      {value.local_only && (
        <p class="muted">
          This link works only on this computer. For phones on your network, and a QR code to scan,
          start with <code>eldertable serve --lan</code>.
        </p>
      )}
    </div>
  );
}
