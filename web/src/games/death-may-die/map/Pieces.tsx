import type { SpaceFace, TokenView } from "../../../generated/death-may-die";
import * as pictures from "../../../shell/art/pictures";
import { seatColour } from "../../../shell/ui/Emblem";
import { Icon } from "../../../shell/ui/Icon";
import { Likeness } from "../boards/Likeness";
import {
  episodeOf,
  FIRE,
  faceOf,
  kindOf,
  nameOf,
  numberOf,
  spaceOf,
  type Table,
  type TableProps,
  whereIs,
} from "../lookups";
import { movesOnPiece, touchOrRead } from "../moves";
import { hovered } from "../routes";
import { arrangePieces, type MapLayout, type Point, standingRoom } from "./geometry";

interface Piece {
  /** Plain tokens of one kind lie in one stack. */
  ids: [string, ...string[]];
  sort: "investigator" | "elder-one" | "monster" | "cultist" | "bystander" | "token" | "fire";
  seat?: number;
  health?: number | null;
  wounds?: number;
}
type Placed = Piece & Point & { size: number };

const LOCK_SIZE = 27;
/** In pixels: a piece so small that its badges would hide it. */
const TINY = 30;

function token(table: Table, { id, kind, wounds }: TokenView): Piece {
  const { figure, health } = faceOf(table, id);
  const sort = kind === FIRE ? "fire" : figure ? "bystander" : "token";
  return { ids: [id], sort, health, wounds };
}

export function piecesIn(table: Table, space: string) {
  const { investigators, enemies, tokens, elder_one } = table.view;
  const pieces: Piece[] = [];
  investigators.forEach(({ id, fate, space: at }, seat) => {
    if (at === space && !fate) pieces.push({ ids: [id], sort: "investigator", seat });
  });
  for (const { id, kind, health, wounds } of enemies.filter((enemy) => enemy.space === space)) {
    const sort = id === elder_one ? "elder-one" : kind === "cultist" ? "cultist" : "monster";
    // The Elder One stands in the back row, where nobody hides its head.
    pieces[id === elder_one ? "unshift" : "push"]({ ids: [id], sort, health, wounds });
  }
  const stacks = new Map<string, Piece>();
  for (const lying of tokens.filter((one) => one.space === space && !one.bars)) {
    const piece = token(table, lying);
    const name = piece.health || piece.sort === "bystander" ? lying.id : lying.kind;
    if (stacks.has(name)) stacks.get(name)?.ids.push(lying.id);
    else stacks.set(name, piece);
  }
  return [...pieces, ...stacks.values()];
}

/** Where the pieces in a room stand. */
export function placedIn(table: Table, layout: MapLayout, space: SpaceFace, scale = Infinity) {
  const pieces = piecesIn(table, space.id);
  return arrangePieces(standingRoom(layout, space, scale), pieces.length).map(
    (place, index) => ({ ...pieces[index], ...place }) as Placed,
  );
}

function placed(table: Table, layout: MapLayout, scale: number): Placed[] {
  const inRooms = episodeOf(table).spaces.flatMap((space) => placedIn(table, layout, space, scale));
  const locks = table.view.tokens.flatMap((lock) => {
    if (!lock.space || !lock.bars) return [];
    const [a, b] = layout.passage(lock.space, lock.bars);
    return { ...token(table, lock), x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, size: LOCK_SIZE };
  });
  // In an order that a move does not change, or the browser would not slide the piece.
  return [...inRooms, ...locks].sort((a, b) => a.ids[0].localeCompare(b.ids[0]));
}

interface Props extends TableProps {
  layout: MapLayout;
  /** The enemies that the route under the pointer would draw along. */
  followers: string[];
  scale: number;
}

export function Pieces({ table, layout, followers, scale }: Props) {
  return placed(table, layout, scale).map((piece) => (
    <Standee
      key={piece.ids[0]}
      table={table}
      layout={layout}
      followers={followers}
      scale={scale}
      piece={piece}
    />
  ));
}

function Standee({ table, layout, followers, scale, piece }: Props & { piece: Placed }) {
  const { ids, sort, seat, health, wounds = 0, size } = piece;
  const { view, event } = table;
  const [id] = ids;
  const name = ids.length > 1 ? `${faceOf(table, id).name} × ${ids.length}` : nameOf(table, id);
  const left = health ? Math.max(0, health - wounds) : undefined;
  const label = left === undefined ? name : `${name}, ${left} of ${health} health`;
  const burning = seat !== undefined && (view.investigators[seat]?.fire ?? 0) > 0;
  const warded = sort === "elder-one" && !view.disrupted;
  const hasTwin = [...view.enemies, ...view.tokens].some(
    (one) => one.id !== id && one.kind === kindOf(id),
  );
  const moves = movesOnPiece(table, ids).slice(0, ids.length > 1 ? 1 : undefined);
  const reason = table.prompt?.barred[`attack:${id}`];
  return (
    <button
      type="button"
      class={`piece ${sort}`}
      style={{
        ...layout.at(piece),
        ...(seat !== undefined && seatColour(seat)),
        fontSize: `${size / 10}em`,
      }}
      aria-label={label}
      aria-description={spaceOf(table, whereIs(view, id) ?? "")?.name}
      title={reason ? `${label}. ${reason}` : label}
      data-piece={id}
      data-tiny={size * scale < TINY}
      data-arriving={event?.type === "summoned" && event.piece === id}
      data-active={seat === view.active}
      data-marked={[
        ...followers,
        ...view.targets,
        view.roll?.it,
        view.mover,
        hovered.value,
      ].includes(id)}
      {...touchOrRead(table, name, moves, `piece:${id}`)}
    >
      <span class="base">
        <Likeness table={table} thing={id} />
      </span>
      {left !== undefined && (
        <b class="life" data-text={warded ? "∞" : left} data-wounded={wounds > 0}>
          <Icon of={pictures.heart} />
        </b>
      )}
      {ids.length > 1 && <b class="life many" data-text={`×${ids.length}`} />}
      {left !== undefined && hasTwin && <i class="serial" data-text={`#${numberOf(table, id)}`} />}
      {burning && <Icon of={pictures.fire} class="burning" />}
    </button>
  );
}
