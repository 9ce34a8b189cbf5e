import "./player.css";
import { useState } from "preact/hooks";
import type { Invitation } from "../../generated/api";
import { api } from "../api";
import { CopyField } from "../forms/CopyField";
import { useLoaded } from "../loading";

/** A new link that signs another device in as this player, and then opens the table, if any. */
export function DeviceLink({ table }: { table?: string }) {
  const [made, setMade] = useState(0);
  const make = () => api<Invitation>("/player/link", { asPlayer: true, body: { table } });
  const { value, error } = useLoaded(make, String(made));
  if (!value) return <p class="muted">{error}</p>;
  return (
    <div class="device-link">
      {!value.local_only && <img src={value.qr} alt="The link as a QR code" />}
      <p class="muted">
        It works once, within 15 minutes. Keep it to yourself: whoever uses it can play as you at
        every table.{" "}
        <button type="button" class="link" onClick={() => setMade(made + 1)}>
          Make a new one
        </button>
      </p>
      <CopyField key={value.url} label="Link for your other device" value={value.url} />
      {value.local_only && (
        <p class="muted">
          This link works only on this computer, until the server’s owner lets phones join.
        </p>
      )}
    </div>
  );
}
