import "./map.css";
import "./pieces.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { argumentOf, movesOf } from "../../../shell/table/board/touch";
import {
  boardOf,
  episodeOf,
  seatInFocus,
  spaceOf,
  type Table,
  type TableProps,
  whereIs,
} from "../lookups";
import { movesOnPiece, movesOnSpace } from "../moves";
import { hovered, type Route, routes } from "../routes";
import { Beyond } from "./Beyond";
import { useCamera } from "./camera";
import { Ground } from "./Ground";
import { centre, isDistant, type MapLayout } from "./geometry";
import { Pieces, placedIn } from "./Pieces";
import { Room } from "./Room";
import { ZoomButton } from "./ZoomButton";

/** The space where something is happening, or is to be chosen. */
function spaceInFocus(table: Table) {
  const { event, view } = table;
  if (event && "space" in event) return event.space;
  if (event && "piece" in event) return whereIs(view, event.piece);
  if (event) return "who" in event ? whereIs(view, event.who) : undefined;
  const aimedAt = view.roll?.kind === "attack" && whereIs(view, view.roll.it ?? "");
  if (aimedAt) return aimedAt;
  const choices = movesOf(table, "to", "pick").map(argumentOf);
  const [chosen, ...others] = new Set(
    choices.map((id) => spaceOf(table, id)?.id ?? whereIs(view, id)),
  );
  // Choices in several rooms are weighed from where the piece that they bear on stands.
  const at = others.length ? whereIs(view, view.mover ?? "") : chosen;
  return at || boardOf(table, seatInFocus(table)).space;
}

/** The rooms in which something can be touched. */
function litSpaces(table: Table, inReach: Iterable<string>) {
  const chosen = (table.prompt?.moves ?? []).flatMap((move) => {
    const thing = argumentOf(move);
    if (movesOnSpace(table, thing).length && spaceOf(table, thing)) return thing;
    return (movesOnPiece(table, [thing]).length && whereIs(table.view, thing)) || [];
  });
  return [...new Set([...inReach, ...chosen])];
}

export function Floorplan({ table }: TableProps) {
  const episode = episodeOf(table);
  const focus = spaceOf(table, spaceInFocus(table) ?? "");
  const camera = useCamera(episode, table.isSharedScreen);
  const { layout, scale } = camera;
  const ground = useMemo(
    () => <Ground map={episode} layout={layout} pictures={table.components.pictures} />,
    [layout],
  );
  const inReach = routes(table);
  const route = inReach.get(hovered.value ?? "");
  // The map comes closer only for pieces that are to be touched, or it would lurch at each step.
  const pieces = focus ? placedIn(table, layout, focus) : [];
  const touchable = ({ ids }: (typeof pieces)[number]) =>
    table.prompt?.kind === "act" || movesOnPiece(table, ids).length > 0;
  const pieceSize = pieces.find(touchable)?.size;
  const own = layout.room(boardOf(table, seatInFocus(table)).space);
  const isRight = centre(own).x > layout.width / 2;

  useLayoutEffect(() => {
    // While a turn is watched, the map moves no more than it must.
    if (focus && (table.prompt || !camera.isInView(focus.id))) camera.follow(focus.id, pieceSize);
  }, [focus, camera.size, pieceSize, table.prompt?.id]);
  return (
    <section class="floorplan" aria-label="Map" data-action={isRight ? "right" : "left"}>
      <div ref={camera.frame} class="frame" data-pans data-magnifies {...camera.handlers}>
        <div
          class="world"
          data-distant={isDistant(layout, scale)}
          style={{
            fontSize: `${10 * scale}px`,
            width: `${Math.floor(layout.width * scale)}px`,
            height: `${Math.floor(layout.height * scale)}px`,
          }}
        >
          {ground}
          {episode.spaces.map((space) => (
            <Room
              key={space.id}
              table={table}
              space={space}
              layout={layout}
              route={inReach.get(space.id)}
            />
          ))}
          <Trail table={table} layout={layout} route={route} />
          <Pieces table={table} layout={layout} followers={route?.followers ?? []} scale={scale} />
        </div>
      </div>
      <Beyond camera={camera} lit={litSpaces(table, inReach.keys())} />
      {route && (
        <p class="route-words">
          <b>Run to {spaceOf(table, hovered.value ?? "")?.name}:</b> {route.move.preview?.text}
        </p>
      )}
      {!table.isSharedScreen && <ZoomButton camera={camera} />}
    </section>
  );
}

/** The route under the pointer: through each doorway, and in a leap by stairs or tunnel. */
function Trail({ table, layout, route }: TableProps & { layout: MapLayout; route?: Route }) {
  const spaces = route?.spaces ?? [];
  const points = spaces.flatMap((space, index) => {
    const before = spaces[index - 1];
    const joins = (ends: unknown[]) => ends.includes(before) && ends.includes(space);
    const door =
      before && episodeOf(table).passages.some(joins) ? layout.passage(before, space) : [];
    return [...door, centre(layout.room(space))];
  });
  const end = points.at(-1);
  return (
    end && (
      <svg class="trail" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        <circle cx={end.x} cy={end.y} r="6" />
      </svg>
    )
  );
}
