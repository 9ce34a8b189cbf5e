import * as pictures from "../../../shell/art/pictures";
import { capitalise } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import {
  boardOf,
  cardOf,
  copyAt,
  investigatorName,
  keyOf,
  nameOf,
  openOnClick,
  type SeatProps,
} from "../lookups";
import { answerProps } from "../moves";
import { paymentPartFor, paymentParts, paymentProps } from "../payment";
import { drafted } from "../planning";
import { Die, type Face, Portrait, SymbolIcon, Trophy } from "../symbols";
import { Chip } from "./Chip";

/** Dice, Trophies and Gate Seals. */
export function Tokens({ table, seat }: SeatProps) {
  const { dice, trophies } = boardOf(table, seat);
  const seals = table.view.locations.filter((at) => at.seal_holder === seat && !at.sealed);
  return (
    <span class="tokens">
      <span class="dice">
        {dice.map((face, index) => (
          <Die key={`${face} ${copyAt(dice, index)}`} face={face} />
        ))}
        {drafted(table, seat, "take-die").map((faces, index) => (
          <span key={index} class="wish" title="A draft">
            <span class="unseen">Plans to take</span>
            <Die face={faces.at(-1) as Face} />
          </span>
        ))}
      </span>
      <span class="trophies">
        {trophies.map((sign, index) => (
          <Trophy key={`${sign} ${copyAt(trophies, index)}`} of={sign} />
        ))}
      </span>
      {seals.map((at) => (
        <span
          key={at.id}
          class="held-seal"
          role="img"
          aria-label={`Gate Seal of ${nameOf(table, at.id)} (${capitalise(at.symbol)})`}
          title={`Gate Seal of ${nameOf(table, at.id)}`}
        >
          <Icon of={pictures.key} />
          <SymbolIcon of={at.symbol} />
        </span>
      ))}
    </span>
  );
}

/** Abilities, Items, support and all else that lies in front of an Investigator. */
export function InPlay({ table, seat }: SeatProps) {
  const { id, items, support, boons, knowledge } = boardOf(table, seat);
  const own = seat === table.state.seat;
  const abilities = cardOf(table, id).character?.knowledge ?? [];
  const [learned, next] = [abilities.slice(0, knowledge.length), abilities[knowledge.length]];
  const parts = paymentParts(table, seat);
  const buttonProps = (card: string, kinds: string[], copy = 1) => {
    const part = parts.filter(({ kind, thing }) => thing === card && kinds.includes(kind))[
      copy - 1
    ];
    const planning = table.prompt?.kind === "act";
    const answer = own && !planning && answerProps(table, card, "drop", "use", "first", "pick");
    return answer || paymentProps(table, seat, part);
  };
  const lent = support.map(({ card }) => card);
  const promised = table.view.investigators.flatMap((_, giver) =>
    drafted(table, giver, "support").flatMap(([card = "", ally]) =>
      ally === id ? [{ card, giver }] : [],
    ),
  );
  const from = (giver: number) => (
    <span role="img" aria-label={`from ${investigatorName(table, giver)}`}>
      <Portrait table={table} seat={giver} />
    </span>
  );
  return (
    <div class="in-play">
      {learned.map((card) => (
        <Chip key={card} table={table} card={card} buttonProps={buttonProps(card, ["ability"])} />
      ))}
      {items.map((card, index) => (
        <Chip
          key={index}
          table={table}
          card={card}
          buttonProps={buttonProps(card, ["item", "ability"], copyAt(items, index))}
        />
      ))}
      {support.map(({ card, giver }, index) => (
        <Chip
          key={index}
          table={table}
          card={card}
          buttonProps={buttonProps(card, ["support"], copyAt(lent, index))}
        >
          {from(giver)}
        </Chip>
      ))}
      {promised.map(({ card, giver }, index) => (
        <Chip key={index} table={table} card={card} drafted>
          <span class="unseen">Drafted</span>
          {from(giver)}
        </Chip>
      ))}
      {boons.map(({ source, pips }, index) => (
        <Chip
          key={index}
          table={table}
          card={keyOf(table, source)}
          pips={pips}
          buttonProps={paymentProps(
            table,
            seat,
            paymentPartFor(table, seat, "boon", source, index + 1),
          )}
        />
      ))}
      {table.view.lasting.map(
        ({ source, holders, markers }, index) =>
          holders?.includes(seat) && (
            <Chip key={index} table={table} card={source} markers={markers} />
          ),
      )}
      {next && (
        <button type="button" class="chip unlearned" onClick={openOnClick(table, next)}>
          <span class="chip-name">To learn: {nameOf(table, next)}</span>
        </button>
      )}
    </div>
  );
}
