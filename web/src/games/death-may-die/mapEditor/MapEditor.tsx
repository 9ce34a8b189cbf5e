import "./mapEditor.css";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../editor/draft/draft";
import { isEqual, isTree, type Tree, valueAt, withValue } from "../../../editor/draft/tree";
import { Sentence } from "../../../editor/fields/Remarks";
import { PictureField } from "../../../editor/pictures/PictureField";
import { loadPicture } from "../../../editor/pictures/pixels";
import { withPicture } from "../../../shell/art/picture";
import type { CardEditorProps } from "../../../shell/games";
import { range } from "../../../shell/text";
import { Icon } from "../../../shell/ui/Icon";
import { type Block, backgroundBlock } from "../map/geometry";
import { plainPiece, StartingPiece } from "../map/StartingPieces";
import * as edits from "./edits";
import { Grid } from "./Grid";
import { howToUse, nextStep } from "./hints";
import { MOST_ROOMS, neighbours, type Plan, type PlannedRoom, readPlan } from "./plan";
import { Pick, RoomPanel } from "./RoomPanel";
import { ROOMS, type Tool, toolsFor } from "./tools";
import { useSketch } from "./useSketch";

const NOTHING: Tree = {};
const BACKGROUND_PIXELS = 2400;

export function MapEditor({ draft, trail, problems = [] }: CardEditorProps) {
  const episodeIn = (data: Tree) => [valueAt(data, trail)].find(isTree) ?? NOTHING;
  const episode = episodeIn(draft.data.value);
  const { sketch, failure, isCurrent } = useSketch(draft, episode);
  const plan = useMemo(() => readPlan(episode, sketch), [episode, sketch]);
  const pictures = usePictures(draft, plan);
  const pieces = plan.pieces.map((card) => withPicture(card, pictures));
  const tools = toolsFor(pieces);
  const [toolId, setToolId] = useState(ROOMS.id);
  const tool = tools.find(({ id }) => id === toolId) ?? ROOMS;
  const [index, setIndex] = useState(-1);
  const selected = plan.spaces[index];
  /** What the last gesture did, for a screen reader, or why it was refused. */
  const [said, say] = useState<{ text: string; isRefusal?: boolean }>();
  const root = useRef<HTMLElement>(null);

  function apply(edit: edits.Edit, text = "") {
    say({ text });
    draft.edit((data) => {
      const before = episodeIn(data);
      return before === NOTHING
        ? data
        : withValue(data, trail, edit(before, readPlan(before, sketch)));
    });
  }
  const refuse = (text: string) => say({ text, isRefusal: true });
  const focus = (selector: string) =>
    setTimeout(() => root.current?.querySelector<HTMLElement>(selector)?.focus());

  const showForm = () =>
    root.current?.querySelector(".map-panel")?.scrollIntoView({ block: "nearest" });

  function choose(id: string) {
    setToolId(id);
    say(undefined);
    if (id === "passage" || id === "background") setIndex(-1);
    if (id === "background") setTimeout(showForm);
  }

  function add(where?: Block) {
    const block = where ?? edits.freeBlock(plan, selected);
    const isFull = plan.spaces.length >= MOST_ROOMS;
    const refusal = isFull ? `A map has at most ${MOST_ROOMS} rooms.` : edits.obstacle(plan, block);
    if (refusal) return refuse(refusal);
    apply(edits.addRoom(block), "A room is added.");
    setToolId(ROOMS.id);
    setIndex(plan.spaces.length);
    // With a mouse, the name comes next. On a phone, that would hide the map behind the keyboard.
    const isByMouse = where && matchMedia("(pointer: fine)").matches;
    focus(isByMouse ? ".room-name-field" : `[data-room="${plan.spaces.length}"]`);
  }

  function place(room: PlannedRoom, block: Block) {
    if (tool.kind !== "passage") setIndex(room.index);
    if ([room.at, room.size].join() === [block.at, block.size].join()) return;
    const refusal = edits.obstacle(plan, block, room);
    if (refusal) return refuse(refusal);
    const [column, row] = block.at.map((first) => Math.max(0, first) + 1);
    apply(
      edits.placeRoom(room, block),
      `Column ${column}, row ${row}, ${block.size.join(" by ")}.`,
    );
  }

  function join(one: PlannedRoom, other: PlannedRoom) {
    const are = neighbours(plan, one).includes(other) ? "are no longer" : "are";
    apply(edits.togglePassage(one, other), `${one.name} and ${other.name} ${are} joined.`);
    setIndex(-1);
  }

  function remove(room: PlannedRoom) {
    apply(edits.deleteRoom(room), `${room.name} is deleted.`);
    setIndex(-1);
    focus(".grid-buttons button:not(.to-form)");
  }

  function touch(room?: PlannedRoom) {
    say(undefined);
    if (tool.kind === "passage" && selected && room) {
      return room === selected ? setIndex(-1) : join(selected, room);
    }
    setIndex(room?.index ?? -1);
    if (tool.kind === "background") setToolId(ROOMS.id);
    const edit = room && editOf(tool, room);
    if (!edit) return;
    if (tool.kind === "piece" && placedOf(plan, tool) >= (tool.card.supply ?? Infinity)) {
      return refuse(`Every ${tool.name} is on the map. Its card says how many the box holds.`);
    }
    apply(edit, `${tool.name}: ${room.name}.`);
  }

  const cardsIn = ({ holds }: PlannedRoom) =>
    holds.map((id) => pieces.find((card) => card.id === id) ?? plainPiece(id));
  // The pack's check also knows of the Elder Ones' Cultists, and of missing pictures.
  const known = [...(sketch?.problems ?? []), ...plan.spaces.flatMap((room) => room.problems)];
  const others = problems.filter(
    ({ cause, trail: at }) =>
      isCurrent &&
      !known.includes(cause) &&
      (at.length === trail.length + 1 || at.at(-1) === "picture"),
  );
  const mapProblems = [...(sketch?.problems ?? []), ...others.map(({ cause }) => cause)];
  const next = sketch && nextStep(plan, sketch, mapProblems);

  return (
    <section
      ref={root}
      class="map-editor"
      aria-label="Map editor"
      aria-busy={!isCurrent && !failure}
    >
      <div>
        <Palette tools={tools} chosen={tool} plan={plan} onChoose={choose} />
        <div class="map-hints">
          <p role="status" class={said?.isRefusal ? "warning" : ""}>
            {said?.isRefusal ? said.text : howToUse(tool, plan, selected)}
          </p>
          <p role="status" class="unseen">
            {!said?.isRefusal && said?.text}
          </p>
          <p role="status" class="next-step">
            {failure ? (
              <span class="muted">{failure}</span>
            ) : next?.tool || next?.room ? (
              <button
                type="button"
                class="button small"
                onClick={() => {
                  choose(next.tool ?? ROOMS.id);
                  if (next.room) setIndex(next.room.index);
                }}
              >
                <b>Next:</b>{" "}
                <span>
                  <Sentence text={next.text} />
                </span>
              </button>
            ) : next ? (
              <span class="warning">
                <Sentence text={next.text} />
              </span>
            ) : (
              sketch && <span class="playable">✓ The map can be played.</span>
            )}
          </p>
        </div>
        <Grid
          plan={plan}
          pictures={pictures}
          cardsIn={cardsIn}
          tool={tool}
          selected={selected}
          onTouch={touch}
          onAdd={add}
          onPlace={place}
          onJoin={join}
          onDelete={remove}
          onShowForm={showForm}
        />
        <div class="map-panel">
          {selected ? (
            <RoomPanel
              key={selected.id}
              draft={draft}
              trail={[...trail, "spaces", selected.index]}
              plan={plan}
              room={selected}
              cards={cardsIn(selected)}
              reserved={sketch?.reserved}
              hasUnknown={
                selected.problems.length > 0 &&
                !isEqual(edits.dropUnknown(selected)(episode, plan), episode)
              }
              apply={apply}
              onPlace={place}
              onDelete={remove}
            />
          ) : (
            <>
              <Background
                draft={draft}
                trail={[...trail, "background"]}
                plan={plan}
                apply={apply}
              />
              <p class="muted">
                Touch a room to name and furnish it. The episode's own monsters and tokens appear
                among the tools.
              </p>
              <p class="muted keys">
                On a room, the arrow keys move it, and with Shift they size it. Enter uses the tool,
                and Delete deletes.
              </p>
            </>
          )}
        </div>
      </div>
    </section>
  );
}

function editOf(tool: Tool, room: PlannedRoom) {
  if (tool.kind === "start") return edits.setStart(room);
  if (tool.kind === "gate") return edits.toggleGate(room, tool.colour);
  if (tool.kind === "link") return edits.toggleLink(room, tool.link);
  return tool.kind === "piece" ? edits.addPiece(room, tool.card.id) : undefined;
}

const placedOf = ({ spaces }: Plan, { card }: Tool & { kind: "piece" }) =>
  spaces.flatMap(({ holds }) => holds).filter((id) => id === card.id).length;

/** The addresses of the map's pictures, by name. */
function usePictures(draft: Draft, { spaces, pieces, background }: Plan) {
  const names = [...spaces, ...pieces, background].flatMap((one) => one?.picture || []);
  return useMemo(
    () => Object.fromEntries(names.map((name) => [name, draft.pictureUrl(name) ?? ""])),
    [names.join(), draft.pictures.value],
  );
}

interface PaletteProps {
  tools: Tool[];
  chosen: Tool;
  plan: Plan;
  onChoose(id: string): void;
}

function Palette({ tools, chosen, plan, onChoose }: PaletteProps) {
  const name = useId();
  const palette = useRef<HTMLFieldSetElement>(null);
  // On a phone it scrolls sideways, and the next step may pick a tool that is out of sight.
  useLayoutEffect(() => {
    const tool = palette.current?.querySelector(":checked");
    tool?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen.id]);
  return (
    <fieldset ref={palette} class="map-palette" aria-label="Tools" data-repeats>
      {tools.map((tool) => (
        <label key={tool.id} title={tool.name}>
          <input
            type="radio"
            class="covering"
            name={name}
            aria-label={tool.name}
            checked={tool.id === chosen.id}
            onChange={() => onChoose(tool.id)}
          />
          {tool.kind === "piece" ? (
            <StartingPiece card={tool.card} />
          ) : (
            <Icon of={tool.icon} class={tool.id} />
          )}
          <bdi>{tool.name}</bdi>
          {tool.kind === "piece" && (
            <small>{[placedOf(plan, tool), tool.card.supply ?? []].flat().join("/")}</small>
          )}
        </label>
      ))}
    </fieldset>
  );
}

interface BackgroundProps extends CardEditorProps {
  plan: Plan;
  apply(edit: edits.Edit): void;
}

function Background({ draft, trail, plan, apply }: BackgroundProps) {
  const [block, name] = [backgroundBlock(plan), plan.background?.picture ?? ""];
  async function resize(across: number) {
    // Its own shape, since that of its squares is rounded.
    const { width, height } = await loadPicture(draft.pictureUrl(name) ?? "");
    apply(edits.setBackground(name, width / height, across));
  }
  return (
    <>
      <fieldset class="field">
        <legend class="eyebrow">A picture under the map</legend>
        <PictureField
          draft={draft}
          trail={trail}
          shape="own"
          longest={BACKGROUND_PIXELS}
          onChange={(picture) =>
            apply(
              picture
                ? edits.setBackground(picture.name, picture.width / picture.height)
                : edits.removeBackground,
            )
          }
        />
      </fieldset>
      {block && draft.pictureUrl(name) && (
        <Pick
          label="Squares across the picture"
          value={String(block.size[0])}
          words={range(Math.max(40, block.size[0])).map((across) => String(across + 1))}
          onPick={(across) => resize(Number(across))}
        />
      )}
    </>
  );
}
