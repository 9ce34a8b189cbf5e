import "./enemy.css";
import type { EnemyView } from "../../../generated/cultistorm";
import { Figure } from "../../../shell/art/Figure";
import { Portrait as Likeness } from "../../../shell/art/Portrait";
import { textOf } from "../../../shell/cards/RulesText";
import { touch } from "../../../shell/table/board/touch";
import { count, listing, range } from "../../../shell/text";
import { cardOf, investigatorName, openOnClick, type Table, type TableProps } from "../lookups";
import { answerProps } from "../moves";
import { fightInView, selectedTarget } from "../payment";
import {
  draftsOf,
  draftTarget,
  plannedBoard,
  planningSeat,
  prospectOf,
  verdict,
} from "../planning";
import { Needs, Portrait, symbolNames, Trophy } from "../symbols";
import { Verdict } from "./Verdict";

function touchProps(table: Table, id: string) {
  const { seat } = table.state;
  const picked = answerProps(table, id, "pick");
  if (picked || seat === null) return picked;
  const targeted = plannedBoard(table, seat).targets.includes(id);
  if (planningSeat(table) !== undefined) {
    return {
      "data-draft": `target:${id}`,
      "aria-pressed": targeted,
      onClick: () => draftTarget(table, id),
    };
  }
  if (table.prompt?.kind !== "fight" || !targeted) return;
  // The first touch on a second target shows what it would cost.
  const unseen = table.move(`fight:${id}`) && fightInView(table, seat)?.enemy !== id;
  return {
    ...touch(table, `fight:${id}`),
    ...(unseen && { onClick: () => (selectedTarget.value = id) }),
  };
}

export const targetersOf = (table: Table, id: string) =>
  range(table.view.investigators.length).filter((seat) =>
    plannedBoard(table, seat).targets.includes(id),
  );

/** How the seat on screen would fare, while that matters. */
export function judgement(table: Table, id: string) {
  const { seat } = table.state;
  const advised =
    table.view.phase === "investigator" || targetersOf(table, id).includes(seat ?? -1);
  const prospect = advised ? prospectOf(table, seat, id) : undefined;
  return prospect && { ...prospect, ...verdict(prospect) };
}

export function EnemyArt({ table, id }: TableProps & { id: string }) {
  const card = cardOf(table, id);
  return (
    <span class="enemy-art">
      {card.art?.body === "person" ? <Likeness card={card} crop="face" /> : <Figure card={card} />}
    </span>
  );
}

export function Enemy({ table, enemy }: TableProps & { enemy: EnemyView }) {
  const { id, in_front, rounds_left } = enemy;
  const card = cardOf(table, id);
  const targeters = targetersOf(table, id);
  const judged = judgement(table, id);
  const needs = judged?.needs ?? (enemy.needs.length ? enemy.needs : card.creed?.symbols) ?? [];
  const unseen = [
    judged?.missing.length && `You lack ${symbolNames(judged.missing)}`,
    targeters.length &&
      `Targeted by ${listing(targeters.map((seat) => investigatorName(table, seat)))}`,
    textOf(card),
  ];
  return (
    <div
      class="enemy"
      data-type={card.type}
      data-enemy={id}
      data-sign={card.creed?.sect}
      data-odds={judged?.odds}
      data-in-front={in_front}
    >
      <button
        type="button"
        class="enemy-card"
        title={textOf(card)}
        {...(touchProps(table, id) ?? { onClick: openOnClick(table, id) })}
        data-thing={id}
      >
        <EnemyArt table={table} id={id} />
        <span class="enemy-marks">
          {card.type === "cultist" && card.creed?.sect && <Trophy of={card.creed.sect} />}
          {card.type === "cultist" && card.rules.length > 0 && <i class="special" />}
        </span>
        <b class="enemy-name">{card.name}</b>
        <Needs of={needs} missing={judged?.missing} />
        <span class="enemy-notes">
          {judged && <Verdict of={judged} />}
          {card.type === "old-one" && (
            <span class="descent">
              {in_front
                ? "Last round!"
                : rounds_left
                  ? `${count(rounds_left, "round")} left`
                  : "Descending"}
            </span>
          )}
        </span>
        <span class="unseen">{unseen.filter(Boolean).join(". ")}</span>
      </button>
      <span class="hunters">
        {targeters.map((seat) => (
          <span key={seat} class="hunter">
            <Portrait
              table={table}
              seat={seat}
              drafted={draftsOf(table, seat).includes(`target:${id}`)}
            />
          </span>
        ))}
      </span>
    </div>
  );
}
