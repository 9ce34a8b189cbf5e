import "./ground.css";
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SpaceFace } from "../../../generated/death-may-die";
import { address } from "../../../shell/address";
import { Bitmap } from "../../../shell/art/Bitmap";
import type { Door } from "../../../shell/art/rooms/arrange";
import { WALL } from "../../../shell/art/rooms/floors";
import { roomImage } from "../../../shell/art/rooms/room";
import type { MapFace, MapLayout, Point, Rect } from "./geometry";

interface Props {
  map: MapFace;
  layout: MapLayout;
}

/** A passage that is longer than this, in units, is a walkway and not a door. */
const DOOR_DEPTH = 20;
/** A room is drawn to the nearest so many units and stretched, so few resizes draw it again. */
const GRAIN = 12;
/** A longer room is drawn as if from further off, and a larger map with fewer pixels. */
const LONGEST = 600;
const MOST_PIXELS = 1e7;
const PIXELS_PER_UNIT = 3;

/** Floors, furniture, walls and doorways: all of the map that never changes. */
export function Ground({ map, layout, pictures }: Props & { pictures: Record<string, string> }) {
  const background = map.background && pictures[map.background.picture];
  return (
    <div class="ground" aria-hidden="true">
      {background && layout.background && (
        <div class="backdrop" style={inShares(layout, layout.background, 0)}>
          <img src={address(background)} alt="" />
        </div>
      )}
      {map.spaces.map((space, index) => {
        const own = pictures[space.picture];
        return own || background ? (
          <div key={space.id} class="walled" style={inShares(layout, layout.room(space.id), WALL)}>
            {own && <img src={address(own)} alt="" />}
          </div>
        ) : (
          <Tile key={space.id} map={map} layout={layout} space={space} seed={index * 17} />
        );
      })}
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        {map.passages.map(([one, other]) => (
          <Doorway key={`${one} ${other}`} ends={layout.passage(one, other)} />
        ))}
      </svg>
    </div>
  );
}

function Tile({ map, layout, space, seed }: Props & { space: SpaceFace; seed: number }) {
  const room = layout.room(space.id);
  const shrink = Math.min(1, LONGEST / Math.max(room.width, room.height));
  const drawn = (length: number) => Math.max(4, Math.round((length * shrink) / GRAIN)) * GRAIN;
  const [width, height] = [drawn(room.width), drawn(room.height)];
  const doors = map.passages
    .filter((ends) => ends.includes(space.id))
    .map((ends): Door => {
      const { x, y } = layout.passage(...ends)[ends[0] === space.id ? 0 : 1];
      const snap = (share: number, length: number) => Math.round((share * length) / 3) * 3;
      return [snap((x - room.x) / room.width, width), snap((y - room.y) / room.height, height)];
    });
  const isHuge = layout.width * layout.height * PIXELS_PER_UNIT ** 2 > MOST_PIXELS;
  const pixels = (length: number) => (length + 2 * WALL) * (isHuge ? 1 : PIXELS_PER_UNIT);
  const [picture, setPicture] = useState<ComponentProps<typeof Bitmap>>();
  // Each room is a short task of its own, and a layout that is at once replaced is never drawn.
  useEffect(() => {
    const timer = setTimeout(() => {
      const src = roomImage({
        art: space.art ?? {},
        floor: space.floor,
        width,
        height,
        doors,
        seed,
      });
      setPicture({ src, width: pixels(width), height: pixels(height) });
    });
    return () => clearTimeout(timer);
  }, [space, layout]);
  return <div style={inShares(layout, room, WALL)}>{picture && <Bitmap {...picture} />}</div>;
}

function inShares(layout: MapLayout, { x, y, width, height }: Rect, wall: number) {
  return {
    ...layout.at({ x: x - wall, y: y - wall }),
    width: `${(100 * (width + 2 * wall)) / layout.width}%`,
    height: `${(100 * (height + 2 * wall)) / layout.height}%`,
  };
}

function Doorway({ ends: [from, to] }: { ends: [Point, Point] }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [half, middle] = [length > DOOR_DEPTH ? 7 : 12, length / 2];
  const post = (y: number) => `M-2 ${y - 2}h${length + 4}v4H-2z`;
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <rect class="threshold" x="-1" y={-half} width={length + 2} height={2 * half} />
      <path class="posts" d={post(-half) + post(half)} />
      <path class="ways" d={`M${middle - 1} -3.5v7l-3.5-3.5zM${middle + 1} -3.5v7l3.5-3.5z`} />
    </g>
  );
}
