import "./district.css";
import shrine from "~icons/game-icons/fire-shrine";
import ward from "~icons/game-icons/magic-shield";
import { Illustration } from "../../../shell/art/Illustration";
import * as pictures from "../../../shell/art/pictures";
import { count } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, type LocationProps } from "../lookups";
import { movesOn } from "../moves";
import { SymbolIcon } from "../symbols";
import { EnemyArt, judgement, targetersOf } from "./Enemy";
import { lookAt } from "./focus";
import { forecast } from "./forecast";
import { Street } from "./Street";

/** A Location in small. A touch shows it in full. */
export function District({ table, at, shown }: LocationProps & { shown: boolean }) {
  const card = cardOf(table, at.id);
  const enemies = [...at.column, ...at.old_ones].map(({ id }) => ({
    id,
    odds: judgement(table, id)?.odds,
  }));
  const beaten = enemies.filter(({ odds }) => odds === "won").length;
  const { summons, words } = forecast(table, at);
  const unseen = [
    count(at.column.length, "Cultist"),
    at.old_ones.length && count(at.old_ones.length, "Great Old One"),
    beaten && `you can beat ${beaten}`,
    words,
  ];
  return (
    <button
      type="button"
      class="district"
      aria-pressed={shown}
      data-location={at.id}
      data-thing={at.id}
      data-sign={at.symbol}
      data-sealed={at.sealed}
      data-haunted={at.old_ones.length > 0}
      data-fighting={table.view.fighting_at === at.id}
      onClick={() => lookAt(table, at.id)}
    >
      <span class="scenery">
        <Illustration small card={card} />
      </span>
      <span class="crowd">
        {enemies.map(({ id, odds }) => (
          <span
            key={id}
            data-enemy={shown ? undefined : id}
            data-odds={odds}
            data-type={cardOf(table, id).type}
            data-hunted={targetersOf(table, id).length > 0}
          >
            <EnemyArt table={table} id={id} />
          </span>
        ))}
        {summons && <i />}
      </span>
      <Street table={table} at={at} />
      <b class="district-name">{card.name.replace(/^The /, "")}</b>
      <span class="district-marks" data-lit={movesOn(table, at.id, "place", "seal").length > 0}>
        <SymbolIcon of={at.symbol} />
        {at.sealed ? <Icon of={pictures.lock} label="Sealed" /> : <Progress {...{ table, at }} />}
        {at.active && <Icon of={shrine} label="Activated" class="shrine" />}
        {at.ward > 0 && <Icon of={ward} label="Warded" class="ward" />}
      </span>
      <span class="unseen">{unseen.filter(Boolean).join(", ")}</span>
    </button>
  );
}

function Progress({ table, at }: LocationProps) {
  return (
    <>
      {at.trophies}/{table.view.trophies_to_seal}
      {at.seal_holder !== null && <Icon of={pictures.key} label="Its Gate Seal is held" />}
    </>
  );
}
