import { useState } from "preact/hooks";
import type { SeatLink, SeatSummary, TableSummary } from "../../generated/api";
import { api } from "../api";
import { CopyField } from "../forms/CopyField";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { showError } from "../ui/Toast";
import { LanSwitch } from "./LanSwitch";
import { reach } from "./ownership";

interface Props {
  table: TableSummary;
  onChanged(): void;
  onClose(): void;
}

const nameOf = ({ name }: SeatSummary) => name ?? "a free seat";

export function SeatLinks({ table: { code, seats }, onChanged, onClose }: Props) {
  const [made, setMade] = useState<{ seat: SeatSummary; link: SeatLink }>();
  const [busy, setBusy] = useState(false);
  const [wasLocal] = useState(!reach.value?.nearby && !reach.value?.public);
  function make(seat: SeatSummary) {
    setBusy(true);
    api<SeatLink>(`/owner/tables/${code}/seats/${seat.seat}/link`, { method: "POST" })
      .then((link) => {
        setMade({ seat, link });
        onChanged();
      }, showError)
      .finally(() => setBusy(false));
  }
  if (made) {
    const { url, token, qr, local_only } = made.link;
    return (
      <Dialog key="made" title={`A new link for ${nameOf(made.seat)}`} onClose={onClose}>
        <div class="owner-way">
          {!local_only && <img src={qr} alt="The link as a QR code" />}
          <p>Whoever opens it takes the seat, so give it only to that player. It is shown once.</p>
          <CopyField label="The new link" value={url} key={url} />
        </div>
        {local_only ? (
          <p class="muted">
            It works only on this computer. For a phone, let phones join, and then make another.
          </p>
        ) : null}
        <a href={`t/${code}#token=${token}`}>Take the seat in this browser</a>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Seats at table ${code}`} onClose={onClose}>
      <p>
        Has someone lost their way back? A new link puts them in their seat again. Their old link
        stops working, and everyone at the table is told.
      </p>
      <ul class="owner-seats">
        {seats.map((seat) => (
          <li key={seat.seat}>
            <Emblem seat={seat.seat} />
            <bdi>{seat.name ?? "Free"}</bdi>
            {seat.host && <span class="tag">Host</span>}
            {seat.bot && <span class="tag">Bot</span>}
            <button
              type="button"
              class="button small"
              aria-label={`New link for ${nameOf(seat)}`}
              disabled={busy}
              onClick={() => make(seat)}
            >
              New link
            </button>
          </li>
        ))}
      </ul>
      {wasLocal && (
        <>
          <p class="muted">For a link that works on a phone, first let phones in.</p>
          <LanSwitch />
        </>
      )}
    </Dialog>
  );
}
