import { useEffect, useState } from "preact/hooks";
import raven from "~icons/game-icons/raven";
import type { Allowed, NoticeServices as Services } from "../../generated/api";
import { api } from "../api";
import { showError } from "../ui/Toast";
import { AddressForm } from "./AddressForm";
import { reach } from "./ownership";
import { Panel, Section } from "./Section";
import { Switch } from "./Switch";

const ROUTE = "/owner/notices";
const PUBLIC_NTFY = "https://ntfy.sh";

export function NoticeServices() {
  const [services, setServices] = useState<Services>();
  useEffect(() => void api<Services>(ROUTE).then(setServices, showError), []);
  if (!services) return null;
  const { allowed } = services;
  const change = (body: Partial<Allowed>) =>
    api<Services>(ROUTE, { method: "PATCH", body }).then(setServices, showError);
  const isOn = Object.values(allowed).some(Boolean);
  const hasHttps = reach.value?.public?.url.startsWith("https:");
  return (
    <Section title="Notices of a turn">
      <Panel icon={raven} title="Games over days" status={isOn ? "On" : "Off"} lit={isOn}>
        <p>
          Players can be told of their turn with the page closed. This computer then sends their
          name, the game and the table’s link to a service that you allow here. Each player sets up
          their own, under Settings at a table.
        </p>
        <div>
          <Switch
            label="Allow ntfy"
            on={!!allowed.ntfy}
            onSwitch={(on) => change({ ntfy: on ? PUBLIC_NTFY : null })}
          />
          <p class="muted">
            A free app for phones, with no account.{" "}
            {allowed.ntfy && (
              <>
                Notices go through <code>{allowed.ntfy}</code>.
              </>
            )}
          </p>
          {!services.fixed.ntfy && <OwnNtfy onChoose={(ntfy) => change({ ntfy })} />}
        </div>
        <div>
          <Switch
            label="Allow Discord"
            on={!!allowed.discord}
            onSwitch={(discord) => change({ discord })}
          />
          <p class="muted">A message in a channel of the player’s choice.</p>
        </div>
        <div>
          <Switch
            label="Allow browser notifications"
            on={!!allowed.push}
            onSwitch={(push) => change({ push })}
          />
          <p class="muted">
            Encrypted, through Google, Apple, Mozilla or Microsoft.{" "}
            {!hasHttps && "Players need an https address for these, such as a tunnel’s."}
          </p>
        </div>
      </Panel>
    </Section>
  );
}

function OwnNtfy({ onChoose }: { onChoose(address: string): void }) {
  return (
    <details>
      <summary>I have an ntfy server of my own</summary>
      <AddressForm label="The ntfy server’s address" action="Allow it" onSubmit={onChoose} />
    </details>
  );
}
