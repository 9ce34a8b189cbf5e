import type { InvestigatorView } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { openOnClick } from "../../../shell/table/board/touch";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import type { TableProps } from "../lookups";

interface Props extends TableProps {
  board: InvestigatorView;
  /** Each track gives its numbers, and opens its rule. */
  inFull?: boolean;
}

export function Tracks({ table, board, inFull = false }: Props) {
  const { fatal_wounds, max_stress, madness_at, thresholds, green_dice_at } =
    table.components.numbers;
  const { wounds, stress, sanity, next_stop: next } = board;
  const outlook = `${next === madness_at ? "madness" : "next threshold"} at ${next}`;
  const tracks = [
    { name: "Wounds", rule: "wounds", at: wounds, end: fatal_wounds, fatal: true },
    { name: "Stress", rule: "wounds", at: stress, end: max_stress },
    { name: "Sanity", rule: "sanity", at: sanity, end: madness_at, fatal: true },
  ];
  const Track = inFull ? "button" : "span";
  return (
    <span class="tracks" data-in-full={inFull}>
      {tracks.map(({ name, rule, at, end, fatal }) => {
        const mind = rule === "sanity";
        const words = mind ? `${at} of ${end} lost, ${outlook}` : `${at} of ${end}`;
        return (
          <Track
            key={name}
            class={`track ${name.toLowerCase()}`}
            title={`${name}: ${words}`}
            onClick={inFull ? openOnClick(table, rule) : undefined}
          >
            <span>
              {name} <b class={inFull ? "" : "unseen"}>{words}</b>
              {mind && !inFull && <span aria-hidden="true">lost: {at}</span>}
            </span>
            <span class="notches">
              {range(end).map((notch) => (
                <i
                  key={notch}
                  data-filled={notch < at}
                  data-threshold={mind && thresholds.includes(notch + 1)}
                  data-die={mind && green_dice_at.includes(notch + 1)}
                >
                  {fatal && notch + 1 === end && <Icon of={pictures.skull} />}
                </i>
              ))}
            </span>
          </Track>
        );
      })}
    </span>
  );
}
