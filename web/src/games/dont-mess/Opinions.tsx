import { useState } from "preact/hooks";
import talk from "~icons/game-icons/chat-bubble";
import glass from "~icons/game-icons/magnifying-glass";
import pointing from "~icons/game-icons/pointing";
import handshake from "~icons/game-icons/shaking-hands";
import type { Player } from "../../generated/dont-mess";
import { listing } from "../../shell/text";
import { Dialog } from "../../shell/ui/Dialog";
import { Icon } from "../../shell/ui/Icon";
import { Menu } from "../../shell/ui/Menu";
import { ClaimForm } from "./ClaimForm";
import { type MessTable, rowOf } from "./pieces";

const OPINIONS = [
  {
    says: "Accused by",
    icon: pointing,
    holds: (p: Player, seat: number) => p.accuses.includes(seat),
  },
  {
    says: "Vouched for by",
    icon: handshake,
    holds: (p: Player, seat: number) => p.vouches_for.includes(seat),
  },
  {
    says: "Advised as a pick by",
    icon: glass,
    holds: (p: Player, seat: number) => p.advises === seat,
  },
];

/** Who accuses or vouches for a player, and a dialog for saying so. */
export function Opinions({ table, seat }: { table: MessTable; seat: number }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { view, state } = table;
  const opinions = OPINIONS.flatMap(({ says, icon, holds }) => {
    const names = view.players.flatMap((player, n) => (holds(player, seat) ? table.name(n) : []));
    return names.length ? { icon, voices: names.length, text: `${says} ${listing(names)}.` } : [];
  });
  const mine = seat === state.seat;
  const keys = [`accuse:${seat}`, `vouch:${seat}`, `advise:${seat}`, mine && "retract"];
  const title = mine ? "Speak for yourself" : `Talk about ${table.name(seat)}`;
  const say = (key: string) => table.say(key);
  if (state.seat === null && opinions.length === 0) return null;
  return (
    <>
      <span class="opinions">
        {opinions.map(({ icon, voices, text }) => (
          <span key={icon} title={text}>
            <Icon of={icon} label={text} />
            {voices}
          </span>
        ))}
        {opinions.length === 0 && <Icon of={talk} />}
      </span>
      <button
        type="button"
        class="covering"
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={title} onClose={close}>
          {opinions.map(({ icon, text }) => (
            <p key={icon}>
              <Icon of={icon} /> {text}
            </p>
          ))}
          <Menu
            moves={state.remarks.filter(({ key }) => keys.includes(key))}
            onPick={say}
            close={close}
          />
          {mine && rowOf(view, seat).declarations.length > 0 && (
            <ClaimForm
              verb="amend"
              size={rowOf(view, seat).cards.length}
              offered={state.remarks}
              whyNot={() => "A new claim must differ from your last, and fit your hand."}
              onSay={(key) => say(key).then(close)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
