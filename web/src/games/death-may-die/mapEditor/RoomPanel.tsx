// The form for the room that is selected.
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../editor/draft/draft";
import { type Trail, textAt } from "../../../editor/draft/tree";
import { Sentence } from "../../../editor/fields/Remarks";
import { renameInPhrases } from "../../../editor/model/renaming";
import { useSession } from "../../../editor/model/session";
import { PictureField } from "../../../editor/pictures/PictureField";
import artWords from "../../../generated/art-words.json";
import type { CardFace } from "../../../generated/death-may-die";
import { capitalise, range } from "../../../shell/text";
import type { Block } from "../map/geometry";
import { stacksOf } from "../map/StartingPieces";
import * as edits from "./edits";
import { CUT_OFF } from "./hints";
import { FLOORS, neighbours, type Plan, type PlannedRoom, textsAt } from "./plan";

interface Props {
  draft: Draft;
  /** Of the room. */
  trail: Trail;
  plan: Plan;
  room: PlannedRoom;
  cards: CardFace[];
  reserved?: string[];
  /** Whether it names a room or a piece that there is not. */
  hasUnknown: boolean;
  apply(edit: edits.Edit): void;
  onPlace(room: PlannedRoom, block: Block): void;
  onDelete(room: PlannedRoom): void;
}

/** A room is somewhat wider than its squares are high. */
const SQUARE_SHAPE = 1.3;
const ROOM_PIXELS = 900;

export function RoomPanel(props: Props) {
  const { draft, trail, plan, room, apply } = props;
  const art = textsAt(draft.get(trail), "art")
    .flatMap((phrase) => phrase.split(","))
    .map((word) => word.trim());
  const setArt = (words: string[]) => apply(edits.setKey(room, "art", words.filter(Boolean)));
  const isKind = (word: string) => artWords.room.includes(word.replaceAll(" ", "-"));
  const joined = neighbours(plan, room);
  const [width, height] = room.size;
  return (
    <>
      <NameField {...props} />
      {room.problems.map((problem) => (
        <p key={problem} class="warning">
          <Sentence text={problem} />
        </p>
      ))}
      {props.hasUnknown && (
        <button type="button" class="button small" onClick={() => apply(edits.dropUnknown(room))}>
          Remove what does not exist
        </button>
      )}
      {!room.isReachable && <p class="warning">{CUT_OFF}</p>}
      <Chips label="In this room" chips={contents(props)} />
      <Chips
        label="Passages"
        chips={joined.map((other) => [other.name, () => apply(edits.togglePassage(room, other))])}
        adds="Add a passage to…"
        choices={plan.spaces
          .filter((other) => other !== room && !joined.includes(other))
          .map((other) => [other.name, () => apply(edits.togglePassage(room, other))])}
      />
      <div class="pair">
        <Pick
          label="Floor"
          value={room.floor}
          words={FLOORS}
          onPick={(floor) => apply(edits.setKey(room, "floor", floor))}
        />
        <Pick
          label="Drawn as"
          value={art.find(isKind)?.replaceAll(" ", "-") ?? ""}
          words={["", ...artWords.room.toSorted()]}
          onPick={(kind) => setArt([kind, ...art.filter((word) => !isKind(word))])}
        />
        {(["Width", "Height"] as const).map((label, axis) => (
          <Pick
            key={label}
            label={label}
            value={String(room.size[axis])}
            words={range(Math.max(12, width + 1, height + 1)).map((side) => String(side + 1))}
            onPick={(side) =>
              props.onPlace(room, { at: room.at, size: axis ? [width, +side] : [+side, height] })
            }
          />
        ))}
      </div>
      <Chips
        label="Furnishings"
        chips={art
          .filter((word) => word && !isKind(word))
          .map((word) => [labelOf(word), () => setArt(art.filter((other) => other !== word))])}
        adds="Add a furnishing…"
        choices={artWords.furnishings
          .filter((word) => !art.includes(word))
          .toSorted()
          .map((word) => [labelOf(word), () => setArt([...art, word])])}
      />
      <fieldset class="field">
        <legend class="eyebrow">The room's own picture</legend>
        <PictureField
          draft={draft}
          trail={trail}
          shape={((plan.background ? 1 : SQUARE_SHAPE) * width) / height}
          longest={ROOM_PIXELS}
          onChange={(picture) => apply(edits.setKey(room, "picture", picture?.name))}
        />
      </fieldset>
      <label class="field">
        <span class="eyebrow">Flavour</span>
        <input
          dir="auto"
          value={textAt(draft.get(trail), "flavour")}
          onInput={({ currentTarget }) =>
            draft.set([...trail, "flavour"], currentTarget.value || undefined)
          }
        />
      </label>
      <button type="button" class="button small" onClick={() => props.onDelete(room)}>
        Delete this room
      </button>
    </>
  );
}

const labelOf = (word: string) => capitalise(word.replaceAll("-", " "));

type Chip = [label: string, act: () => void];

function contents({ plan, room, cards, apply }: Props) {
  const chips: [string, edits.Edit][] = [];
  if (room === plan.start) chips.push(["Start", edits.removeStart]);
  for (const colour of room.gates) {
    chips.push([`${capitalise(colour)} Gate`, edits.toggleGate(room, colour)]);
  }
  for (const link of ["staircase", "tunnel"] as const) {
    if (room[link]) chips.push([`${capitalise(link)} ${room[link]}`, edits.toggleLink(room, link)]);
  }
  for (const { card, many } of stacksOf(cards)) {
    chips.push([many > 1 ? `${card.name} (${many})` : card.name, edits.removePiece(room, card.id)]);
  }
  return chips.map(([label, edit]): Chip => [label, () => apply(edit)]);
}

/** A name is written once it is whole, since on the way it may be another room's. */
function NameField({ draft, trail, plan, room, reserved, apply }: Props) {
  const session = useSession();
  const [typed, setTyped] = useState<string>();
  const refusalId = useId();
  const name = typed?.trim().replace(/\s+/g, " ");
  const refusal = name === undefined ? undefined : edits.nameRefusal(plan, room, name, reserved);
  const commit = useRef(() => {});
  commit.current = () => {
    if (name === undefined || refusal) return;
    commit.current = () => {};
    setTyped(undefined);
    if (name === room.name) return;
    apply((episode, now) =>
      now.spaces[room.index]?.name === room.name
        ? edits.renameRoom(room, name)(episode, now)
        : episode,
    );
    if (textAt(draft.get(trail), "name") === name) void renameInPhrases(session, trail, room.name);
  };
  // On an iPhone, a touch on another room takes the field away without leaving it.
  useEffect(() => () => commit.current(), []);
  return (
    <div class="field">
      <label class="field">
        <span class="eyebrow">Room name</span>
        <input
          dir="auto"
          class="room-name-field"
          value={typed ?? room.name}
          aria-invalid={!!refusal}
          aria-describedby={refusalId}
          enterKeyHint="done"
          onFocus={({ currentTarget }) => /^Room \d+$/.test(room.name) && currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={() => commit.current()}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && commit.current()}
        />
      </label>
      <p id={refusalId} class="warning" role="status">
        {typed && refusal}
      </p>
    </div>
  );
}

interface ChipsProps {
  label: string;
  chips: Chip[];
  adds?: string;
  choices?: Chip[];
}

/** Things that can each be removed, and perhaps a list of more to add. */
function Chips({ label, chips, adds, choices = [] }: ChipsProps) {
  const group = useRef<HTMLFieldSetElement>(null);
  return (
    <fieldset ref={group} class="field" tabIndex={-1}>
      <legend class="eyebrow">{label}</legend>
      <div class="room-chips">
        {chips.map(([name, remove], index) => (
          <button
            key={index}
            type="button"
            class="button small"
            aria-label={`Remove ${name}`}
            onClick={() => {
              group.current?.focus();
              remove();
            }}
          >
            <bdi>{name}</bdi> <span class="muted">×</span>
          </button>
        ))}
        {!adds && !chips.length && <p class="muted">Nothing yet.</p>}
        {choices.length > 0 && (
          <select
            aria-label={adds}
            value=""
            onChange={({ currentTarget }) => {
              choices[currentTarget.selectedIndex - 1]?.[1]();
              currentTarget.value = "";
            }}
          >
            <option value="">{adds}</option>
            {choices.map(([name], index) => (
              <option key={index}>{name}</option>
            ))}
          </select>
        )}
      </div>
    </fieldset>
  );
}

interface PickProps {
  label: string;
  value: string;
  words: string[];
  onPick(word: string): void;
}

export function Pick({ label, value, words, onPick }: PickProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class="eyebrow">
        {label}
      </label>
      <select id={id} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {words.map((word) => (
          <option key={word} value={word}>
            {labelOf(word) || "Its name"}
          </option>
        ))}
      </select>
    </div>
  );
}
