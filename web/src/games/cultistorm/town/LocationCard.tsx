import shrine from "~icons/game-icons/fire-shrine";
import ward from "~icons/game-icons/magic-shield";
import * as pictures from "../../../shell/art/pictures";
import { verbOf } from "../../../shell/table/board/touch";
import { capitalise, count, range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { cardOf, investigatorName, type LocationProps, openOnClick, type Table } from "../lookups";
import { actionProps, answerProps, movesOn, placeTrophyAction } from "../moves";
import { draftMove, draftsOf, plannedBoard, planningSeat, undraft } from "../planning";
import { Die, Portrait, SymbolIcon, Trophy } from "../symbols";

const ANSWERS: Record<string, string> = {
  start: "Start here",
  activate: "Activate",
  "take-seal": "Take Seal",
  seal: "Seal it",
  pick: "Choose",
};

/** What a touch does, in a word or two, and the attributes that do it. */
function touchOf(table: Table, id: string) {
  const verbs = Object.keys(ANSWERS);
  const [answer] = movesOn(table, id, ...verbs);
  if (answer) return { words: ANSWERS[verbOf(answer)], props: answerProps(table, id, ...verbs) };
  const seat = planningSeat(table);
  if (seat === undefined) return;
  const key = `move:${id}`;
  if (draftsOf(table, seat).includes(key)) {
    return { words: "Go back", props: { onClick: () => undraft(table, key) } };
  }
  if (plannedBoard(table, seat).location === id) return;
  return { words: "Go here", props: { "data-draft": key, onClick: () => draftMove(table, id) } };
}

export function LocationCard({ table, at }: LocationProps) {
  const card = cardOf(table, at.id);
  const touch = touchOf(table, at.id);
  return (
    <div class="place">
      <button
        type="button"
        class="place-card"
        {...(touch?.props ?? { onClick: openOnClick(table, at.id) })}
        data-thing={at.id}
      >
        <span class="place-symbol" role="img" aria-label={capitalise(at.symbol)}>
          <SymbolIcon of={at.symbol} />
        </span>
        <b class="place-name">{card.name}</b>
        <span class="place-marks">
          {at.ward > 0 && (
            <span class="ward" title={`Warded for ${count(at.ward, "round")}`}>
              <Icon of={ward} label="Warded" />
              {at.ward}
            </span>
          )}
          {at.active && <Icon of={shrine} label="Activated" class="shrine" />}
          <Die key={`${at.die}`} face={at.die} cultist />
        </span>
        {touch && <span class="place-verb">{touch.words}</span>}
      </button>
      <Gate table={table} at={at} />
      <button
        type="button"
        class="about"
        aria-label={`Read ${card.name} and its enemies`}
        onClick={openOnClick(table, at.id)}
      />
    </div>
  );
}

/** How near the Location is to being sealed. */
function Gate({ table, at }: LocationProps) {
  const { trophies_to_seal: wanted } = table.view;
  if (at.sealed) {
    return (
      <p class="gate">
        <Icon of={pictures.lock} /> Sealed
      </p>
    );
  }
  const holder = at.seal_holder === null ? "Nobody" : investigatorName(table, at.seal_holder);
  const sockets = Math.max(wanted, at.trophies);
  const label = `${at.trophies} of ${wanted} ${capitalise(at.symbol)} Trophies. ${holder} has the Gate Seal.`;
  return (
    <button
      type="button"
      class="gate"
      aria-label={label}
      title={label}
      {...actionProps(table, placeTrophyAction(table, at.id))}
    >
      <span class="sockets">
        {range(sockets).map((n) =>
          n < at.trophies ? <Trophy key={n} of={at.symbol} /> : <i key={n} />,
        )}
      </span>
      <span class="keeper" data-held={at.seal_holder !== null}>
        <Icon of={pictures.key} />
        {at.seal_holder !== null && <Portrait table={table} seat={at.seal_holder} />}
      </span>
    </button>
  );
}
