// The map as the board draws it, on a grid, with rooms that can be dragged.
import "../map/map.css";
import "../map/pieces.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CardFace } from "../../../generated/death-may-die";
import { listing } from "../../../shell/text";
import { Ground } from "../map/Ground";
import {
  around,
  type Block,
  backgroundBlock,
  centre,
  isDistant,
  MapLayout,
  type Pair,
  type Point,
} from "../map/geometry";
import { RoomContents } from "../map/Room";
import { StartingPieces } from "../map/StartingPieces";
import { newRoomSize, obstacle } from "./edits";
import { CUT_OFF } from "./hints";
import { neighbours, overlap, type Plan, type PlannedRoom } from "./plan";
import type { Tool } from "./tools";
import { useZoom } from "./useZoom";

interface Props {
  plan: Plan;
  pictures: Record<string, string>;
  cardsIn(room: PlannedRoom): CardFace[];
  tool: Tool;
  selected?: PlannedRoom;
  onTouch(room?: PlannedRoom): void;
  onAdd(block?: Block): void;
  onPlace(room: PlannedRoom, block: Block): void;
  onJoin(one: PlannedRoom, other: PlannedRoom): void;
  onDelete(room: PlannedRoom): void;
  onShowForm(): void;
}

interface Drag {
  kind: "draw" | "move" | "size" | "join";
  room?: PlannedRoom;
  from: Point;
  to: Point;
}

const LEAST_GRID: Pair = [5, 3];
/** In pixels to the unit: the smallest that a map starts at. */
const READABLE = 0.62;
const ZOOM_STEP = 1.35;
/** A pointer that moves less than this many pixels is touching, and not dragging. */
const STRAY = 7;
const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const plus = (a: Pair, b: Pair): Pair => [a[0] + b[0], a[1] + b[1]];
const moved = ({ at, size }: Block, by: Pair): Block => ({ at: plus(at, by), size });
const sized = ({ at, size }: Block, by: Pair): Block => ({
  at,
  size: plus(size, by).map((side) => Math.max(1, side)) as Pair,
});

/** There is always a free square on every side. */
function layOut(plan: Plan) {
  // A map that laid itself out may begin before column 0. It must not jump when it is first changed.
  const least = { at: around([...plan.spaces, { at: [0, 0], size: [1, 1] }]).at, size: LEAST_GRID };
  const { at, size } = around([...plan.spaces, backgroundBlock(plan) ?? least]);
  return new MapLayout(plan, 0, 1.2, { at: plus(at, [-1, -1]), size: plus(size, [2, 2]) });
}

export function Grid({ plan, pictures, cardsIn, tool, selected, ...on }: Props) {
  const layout = useMemo(() => layOut(plan), [plan]);
  const ground = useMemo(
    () => <Ground map={plan} layout={layout} pictures={pictures} />,
    [layout, pictures],
  );
  const { frame, scale, zoomBy, canZoom } = useZoom(layout, plan.background ? 0 : READABLE);
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Drag & { hasMoved?: boolean }>(undefined);
  const world = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (press.current) return;
    const room = world.current?.querySelector('.room[aria-current="true"]');
    if (room && document.activeElement === room)
      room.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected?.at.join()]);

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (world.current as HTMLElement).getBoundingClientRect();
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }
  const squareAt = (point: Point): Block => ({
    at: layout.onGrid(point).map(Math.floor) as Pair,
    size: [1, 1],
  });

  /** Where the drag would leave its room. */
  function blockOf({ kind, room, from, to }: Drag) {
    if (!room) return around([squareAt(from), squareAt(to)]);
    const [start, end] = [layout.onGrid(from), layout.onGrid(to)];
    const by: Pair = [Math.round(end[0] - start[0]), Math.round(end[1] - start[1])];
    return kind === "size" ? sized(room, by) : moved(room, by);
  }

  function onPointerDown(event: PointerEvent) {
    const target = event.target as HTMLElement;
    const room = plan.spaces[Number(target.closest<HTMLElement>(".room")?.dataset.room)];
    const kind = dragKind(
      tool,
      room,
      target.matches(".corner"),
      event.pointerType === "touch" && (!room || room !== selected),
    );
    press.current = undefined;
    setDrag(undefined);
    if (!kind || event.button !== 0 || !event.isPrimary) return;
    target.setPointerCapture(event.pointerId);
    press.current = { kind, room, from: pointOf(event), to: pointOf(event) };
  }

  function onPointerMove(event: PointerEvent) {
    const pressed = press.current;
    if (!pressed || !event.buttons) return;
    const to = pointOf(event);
    pressed.hasMoved ||= Math.hypot(to.x - pressed.from.x, to.y - pressed.from.y) * scale > STRAY;
    if (pressed.hasMoved) setDrag({ ...pressed, to });
  }

  function onPointerUp(event: PointerEvent) {
    setDrag(undefined);
    if (!press.current?.hasMoved) return;
    const done = { ...press.current, to: pointOf(event) };
    if (!done.room) return on.onAdd(blockOf(done));
    if (done.kind !== "join") return on.onPlace(done.room, blockOf(done));
    const other = plan.spaces.find((one) => covers(one, squareAt(done.to).at));
    if (other && other !== done.room) on.onJoin(done.room, other);
  }

  function onClick(event: MouseEvent) {
    // A click from a keyboard or a screen reader has no `detail`.
    const wasDrag = event.detail > 0 && press.current?.hasMoved;
    press.current = undefined;
    if (wasDrag) return;
    const room =
      plan.spaces[Number((event.target as Element).closest<HTMLElement>(".room")?.dataset.room)];
    if (room || tool.kind !== "rooms") return on.onTouch(room);
    const square = squareAt(pointOf(event));
    const usual = { ...square, size: newRoomSize(plan) };
    on.onAdd(obstacle(plan, usual) ? square : usual);
  }

  function onKeyDown(event: KeyboardEvent, room: PlannedRoom) {
    const by = ARROWS[event.key];
    if (event.key === "Delete" || event.key === "Backspace") on.onDelete(room);
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) return on.onPlace(room, sized(room, by));
    // It leaps over the rooms that are in its way.
    let block = moved(room, by);
    while (plan.spaces.some((other) => other !== room && overlap(block, other)))
      block = moved(block, by);
    on.onPlace(room, block);
  }

  const ghost = drag && drag.kind !== "join" ? blockOf(drag) : undefined;
  const em = (units: number) => `${units / 10}em`;
  const corner = layout.rect({ at: [0, 0], size: [1, 1] }, 0);
  return (
    <div class="map-grid stays-dark">
      <div ref={frame} class="frame" data-tool={tool.kind}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: each room is a button, and another adds one */}
        <div
          ref={world}
          class="world"
          data-repeats
          data-distant={isDistant(layout, scale * 1.2)}
          style={{
            fontSize: `${10 * scale}px`,
            width: em(layout.width),
            height: em(layout.height),
          }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onPointerCancel={() => setDrag(undefined)}
          onClick={onClick}
        >
          {plan.background && ground}
          <div
            class="squares"
            style={{
              backgroundSize: `${em(corner.width)} ${em(corner.height)}`,
              backgroundPosition: `${em(corner.x)} ${em(corner.y)}`,
            }}
          />
          {!plan.background && ground}
          {plan.spaces.map((room) => (
            <button
              key={room.id}
              type="button"
              class="room"
              style={layout.over(layout.room(room.id))}
              data-room={room.index}
              data-faulty={room.problems.length > 0}
              aria-description={describe(plan, room, cardsIn(room))}
              aria-current={room === selected}
              onKeyDown={(event) => onKeyDown(event, room)}
            >
              <RoomContents space={room}>
                {room === plan.start && <span class="link-way">Start</span>}
              </RoomContents>
              {(room.problems.length > 0 || !room.isReachable) && (
                <b class="room-problem" aria-hidden="true" title={room.problems[0] ?? CUT_OFF}>
                  !
                </b>
              )}
              {room === selected && tool.kind === "rooms" && <i class="corner" />}
            </button>
          ))}
          {plan.spaces.map((room) => (
            <StartingPieces
              key={room.id}
              layout={layout}
              space={room}
              cards={cardsIn(room)}
              scale={scale}
            />
          ))}
          {ghost && (
            <div
              class="ghost"
              data-blocked={!!obstacle(plan, ghost, drag?.room)}
              style={layout.over(layout.rect(ghost))}
            />
          )}
          {drag?.kind === "join" && drag.room && (
            <svg class="trail" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
              <polyline
                points={[centre(layout.room(drag.room.id)), drag.to]
                  .map(({ x, y }) => `${x},${y}`)
                  .join(" ")}
              />
            </svg>
          )}
        </div>
      </div>
      <div class="grid-buttons" data-repeats>
        {selected && (
          <button type="button" class="button small to-form" onClick={on.onShowForm}>
            Edit room ↓
          </button>
        )}
        <button type="button" class="button small" onClick={() => on.onAdd()}>
          Add a room
        </button>
        <button
          type="button"
          class="button small"
          aria-label="Zoom out"
          aria-disabled={!canZoom.out}
          onClick={() => zoomBy(1 / ZOOM_STEP)}
        >
          −
        </button>
        <button
          type="button"
          class="button small"
          aria-label="Zoom in"
          aria-disabled={!canZoom.in}
          onClick={() => zoomBy(ZOOM_STEP)}
        >
          +
        </button>
      </div>
    </div>
  );
}

const covers = (room: Block, at: Pair) => overlap(room, { at, size: [1, 1] });

/** A finger scrolls, unless it is on the selected room or is drawing a passage. */
function dragKind(tool: Tool, room: PlannedRoom | undefined, isCorner: boolean, scrolls: boolean) {
  if (tool.kind === "passage") return room && "join";
  if (scrolls) return undefined;
  if (room) return isCorner ? "size" : "move";
  return tool.kind === "rooms" ? "draw" : undefined;
}

function describe(plan: Plan, room: PlannedRoom, cards: CardFace[]) {
  return [
    `Column ${room.at[0] + 1}, row ${room.at[1] + 1}, ${room.size.join(" by ")}.`,
    `Passages: ${listing(neighbours(plan, room).map(({ name }) => name)) || "none"}.`,
    `Holds: ${listing(cards.map(({ name }) => name)) || "nothing"}.`,
    ...(room.isReachable ? [] : [CUT_OFF]),
    ...room.problems,
  ].join(" ");
}
