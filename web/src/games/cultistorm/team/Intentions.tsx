import talk from "~icons/game-icons/talk";
import * as pictures from "../../../shell/art/pictures";
import { capitalise } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { boardOf, nameOf, type SeatProps, type Table } from "../lookups";
import { combinedShortfall, plannedBoard, targetProspects, verdict } from "../planning";
import { type GameSymbol, MissingSymbols, SYMBOLS, SymbolIcon } from "../symbols";

function requestText(table: Table, ask: string) {
  const [verb, thing = ""] = ask.split(":");
  if (verb === "claim") return `Leave me ${nameOf(table, thing)}`;
  if (verb === "attack") return `Someone take on ${nameOf(table, thing)}`;
  if (verb === "claim-die") return `Leave me the ${capitalise(thing)} die`;
  const sign = SYMBOLS.includes(thing as GameSymbol) && <SymbolIcon of={thing as GameSymbol} />;
  return (
    <>
      I need {sign} {sign ? capitalise(thing) : thing}
    </>
  );
}

/** What a seat has asked of the team, but for claims that the board already shows. */
export function requestsOf(table: Table, seat: number) {
  const { targets, took_die } = plannedBoard(table, seat);
  const shown = (ask: string) =>
    ask.startsWith("claim-die:") ? took_die : targets.some((enemy) => ask === `claim:${enemy}`);
  const { asks } = boardOf(table, seat);
  return table.view.phase === "investigator" ? asks.filter((ask) => !shown(ask)) : [];
}

/** Whom an Investigator means to fight, what they lack, and what they have asked for. */
export function Intentions({ table, seat }: SeatProps) {
  const both = combinedShortfall(table, seat);
  return (
    <span class="intent">
      {targetProspects(table, seat).map((aim) => (
        <span key={aim.enemy} class="aim" data-odds={verdict(aim).odds}>
          <Icon of={pictures.crosshair} label="Target:" />
          <span class="chip-name">{nameOf(table, aim.enemy)}</span>
          <span class="odds">{verdict(aim, true).words}</span>
          <MissingSymbols of={both?.enemy === aim.enemy ? both : aim} />
        </span>
      ))}
      {requestsOf(table, seat).map((ask) => (
        <span key={ask} class="ask">
          <Icon of={talk} /> {requestText(table, ask)}
        </span>
      ))}
    </span>
  );
}
