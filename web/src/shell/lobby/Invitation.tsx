import { useRef, useState } from "preact/hooks";
import type { Invitation as Answer } from "../../generated/api";
import { api, tableRoute } from "../api";
import { useLoaded } from "../loading";

interface Props {
  code: string;
  /** Makes it the link for a shared screen. */
  screen?: boolean;
}

export function Invitation({ code, screen }: Props) {
  const route = `${tableRoute(code)}/invitation`;
  const { value, error } = useLoaded(() => api<Answer>(route), route);
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  if (!value) return <p class="invitation muted">{error}</p>;
  const url = value.url + (screen ? "?screen" : "");

  async function copy() {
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
      {!value.local_only && !screen && <img src={value.qr} alt="The link as a QR code" />}
      {!screen && (
        <>
          <p class="invitation-code">
            <span class="eyebrow">Table code</span> <b>{code}</b>
          </p>
          <p class="invitation-address">{url.replace(/^https?:\/\//, "")}</p>
        </>
      )}
      <div class="invitation-link">
        <input ref={link} readOnly aria-label="Link to this table" value={url} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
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
