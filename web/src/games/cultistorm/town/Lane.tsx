import shrine from "~icons/game-icons/fire-shrine";
import ward from "~icons/game-icons/magic-shield";
import { Illustration } from "../../../shell/art/Illustration";
import * as pictures from "../../../shell/art/pictures";
import { textOf } from "../../../shell/cards/RulesText";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, type LocationProps } from "../lookups";
import { Enemy } from "./Enemy";
import { forecast } from "./forecast";
import { LocationCard } from "./LocationCard";
import { Street } from "./Street";

/** A Location's text gives way to its enemies, and is then read on its card. Both count in letters. */
const [ROOM, ENEMY] = [215, 60];

/** A Location in full, with its column of Cultists and any Great Old One behind them. */
export function Lane({ table, at, wide }: LocationProps & { wide: boolean }) {
  const card = cardOf(table, at.id);
  const enemies = [...at.column, ...at.old_ones];
  const { summons, words } = forecast(table, at);
  const omen = at.ward > 0 ? ward : summons ? pictures.tentacles : pictures.cultist;
  const crowd = at.column.length + 2 * at.old_ones.length + Number(!wide) + Number(!at.active);
  const roomy = crowd * ENEMY + textOf(card).length <= ROOM;
  return (
    <section
      class="lane"
      aria-label={card.name}
      data-location={at.id}
      data-sign={at.symbol}
      data-sealed={at.sealed}
      data-warded={at.ward > 0}
      data-haunted={at.old_ones.length > 0}
      data-fighting={table.view.fighting_at === at.id}
    >
      <span class="scenery">
        <Illustration card={card} />
      </span>
      <div class="column" data-scrolls>
        {enemies.map((enemy) => (
          <Enemy key={enemy.id} table={table} enemy={enemy} />
        ))}
        {words && (
          <p class="space" data-summons={summons} data-ward={at.ward > 0}>
            <Icon of={omen} /> {words}
          </p>
        )}
        {roomy && (
          <p class="place-text" data-active={at.active}>
            {at.active ? <Icon of={shrine} label="Activated" /> : <i>Dormant:</i>} {textOf(card)}
          </p>
        )}
      </div>
      {wide && <Street table={table} at={at} />}
      <LocationCard table={table} at={at} />
    </section>
  );
}
