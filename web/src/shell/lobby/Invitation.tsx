import { useRef } from "preact/hooks";
import type { Invitation as Answer } from "../../generated/api";
import { api, tableRoute } from "../api";
import { CopyField } from "../forms/CopyField";
import { useLoaded } from "../loading";
import { LanSwitch } from "../owner/LanSwitch";
import { ownership, reach, refreshReach } from "../owner/ownership";

interface Props {
  code: string;
  /** Makes it the link for a shared screen. */
  screen?: boolean;
}

export function Invitation({ code, screen }: Props) {
  const route = `${tableRoute(code)}/invitation`;
  const { value, error } = useLoaded(
    () => api<Answer>(route),
    `${route} ${reach.value?.nearby?.url} ${reach.value?.public?.url}`,
  );
  useLoaded(refreshReach);
  // The switch stays once it is on, so that it can be switched back.
  const wasLocal = useRef(false);
  wasLocal.current ||= !!value?.local_only;
  if (!value) return <p class="invitation muted">{error}</p>;
  const url = value.url + (screen ? "?screen" : "");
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
      <CopyField label="Link to this table" value={url} key={url} />
      {value.local_only && <p class="muted">This link works only on this computer. {whyLocal()}</p>}
      {value.named_url && !screen && (
        <details class="muted">
          <summary>Playing over several days?</summary>
          <p>
            This link stays the same when the computer’s address changes. Most phones can use it.
          </p>
          <CopyField label="Link that stays the same" value={value.named_url} />
        </details>
      )}
      {wasLocal.current && <LanSwitch />}
    </div>
  );
}

function whyLocal() {
  if (reach.value?.lan) return "It is on no network: connect it to the Wi-Fi.";
  if (ownership.value?.owner !== false) return "";
  return "To let phones join, start Elder Table once more, and use the page that opens.";
}
