import { useEffect } from "preact/hooks";
import lighthouse from "~icons/game-icons/lighthouse";
import phone from "~icons/game-icons/smartphone";
import type { Address, Reach as Facts } from "../../generated/api";
import { CopyField } from "../forms/CopyField";
import { AddressForm } from "./AddressForm";
import { LanSwitch } from "./LanSwitch";
import { changeReach, loadReach, reach } from "./ownership";
import { Panel, Section } from "./Section";
import { Switch } from "./Switch";

/** The computer's address can change while the page is open. */
const REFRESH_MS = 10_000;

export function Reach() {
  useEffect(() => {
    const refresh = () => loadReach().catch(() => {});
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const facts = reach.value;
  if (!facts) return null;
  return (
    <Section title="Who can join">
      <Nearby facts={facts} />
      <FarAway facts={facts} />
      <div class="owner-wide">
        <Switch
          label="Keep these choices for next time"
          on={facts.remember}
          onSwitch={(remember) => changeReach({ remember })}
        />
        <p class="muted">
          {facts.remember
            ? "They will hold when Elder Table next starts, on whatever Wi-Fi this computer is then."
            : "What you choose here lasts until Elder Table stops."}
        </p>
      </div>
    </Section>
  );
}

function Nearby({ facts: { lan, nearby, named_url, other_urls, port } }: { facts: Facts }) {
  return (
    <Panel icon={phone} title="Nearby" status={lan ? "Open" : "Closed"} lit={lan}>
      <p>
        Friends play on their own phones, with nothing to install. Anyone on the same Wi-Fi can come
        in, so choose one that you trust.
      </p>
      <LanSwitch />
      {lan && !nearby && (
        <p class="warning" role="status">
          This computer is on no network. Connect it to the Wi-Fi.
        </p>
      )}
      {nearby && (
        <>
          <Way address={nearby} label="Address on your Wi-Fi" />
          {named_url && (
            <p class="muted">
              For a bookmark, <code>{named_url}</code> stays the same when the address changes.
            </p>
          )}
          <details>
            <summary>A phone cannot connect?</summary>
            <ul class="muted">
              <li>It must be on the same Wi-Fi, and not on a guest network.</li>
              <li>If this computer’s firewall asks, allow Python, or port {port}.</li>
              <li>Switch off any VPN, on the phone and here.</li>
              {other_urls.map((url) => (
                <li key={url}>
                  Try this computer’s other address, <code>{url}</code>
                </li>
              ))}
            </ul>
          </details>
        </>
      )}
    </Panel>
  );
}

function FarAway({ facts }: { facts: Facts }) {
  const address = facts.public;
  return (
    <Panel icon={lighthouse} title="Far away" status={address ? "Set" : "Not set"} lit={!!address}>
      <p>
        A tunnel is a small program that gives this computer an address on the internet, for friends
        in other homes.
      </p>
      {address ? (
        <>
          <Way address={address} label="Address on the internet" />
          <p class="muted">
            Invitations lead there. {!facts.password && "Anyone who has it can open a table. "}
            {facts.public_is_fixed && "It was set when Elder Table was started."}
          </p>
          {!facts.public_is_fixed && (
            <button type="button" class="link" onClick={() => changeReach({ public_url: "" })}>
              Stop using this address
            </button>
          )}
        </>
      ) : (
        <TunnelForm port={facts.port} />
      )}
    </Panel>
  );
}

function TunnelForm({ port }: { port: number }) {
  return (
    <>
      <AddressForm
        label="The tunnel’s address"
        action="Use it"
        onSubmit={(public_url) => changeReach({ public_url })}
      />
      <details>
        <summary>How do I get a tunnel?</summary>
        <ol class="muted">
          <li>Install one, such as Cloudflare’s free cloudflared.</li>
          <li>
            Run this in a terminal, and leave it running.
            <CopyField
              label="The command"
              value={`cloudflared tunnel --url http://127.0.0.1:${port}`}
            />
          </li>
          <li>It prints an address that begins with https. Paste that above.</li>
        </ol>
      </details>
    </>
  );
}

function Way({ address: { url, qr }, label }: { address: Address; label: string }) {
  return (
    <div class="owner-way">
      <img src={qr} alt={`${label}, as a QR code`} />
      <p class="muted">Point a phone’s camera at the code, or send the address.</p>
      <CopyField label={label} value={url} key={url} />
    </div>
  );
}
