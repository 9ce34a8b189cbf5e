// A pack's cards and maps, before there is a table.
import type { Components, SpaceFace } from "../../generated/death-may-die";
import { listing } from "../../shell/text";
import { Face } from "./cards/Face";
import { cardOf, typeOf } from "./lookups";
import { Ground } from "./map/Ground";
import { MapLayout } from "./map/geometry";
import { RoomContents } from "./map/Room";
import { plainPiece, StartingPieces } from "./map/StartingPieces";

interface Props {
  components: Components;
  card: string;
}

export const groupOf = (components: Components, key: string) => typeOf(cardOf({ components }, key));

export const cardEditor = {
  list: "episodes",
  title: "Map",
  keys: ["spaces", "start", "background"],
  load: async () => (await import("./mapEditor/MapEditor")).MapEditor,
};

export function Card({ components, card }: Props) {
  return <Face card={cardOf({ components }, card)} />;
}

export function MapView({ components, card }: Props) {
  const episode = Object.values(components.episodes).find((one) => one.card === card);
  if (!episode) return null;
  const { name } = cardOf({ components }, card);
  const layout = new MapLayout(episode, 1.2);
  // Any Elder One's Cultist will do.
  const kinds = { ...Object.values(components.elder_ones)[0]?.kinds, ...episode.kinds };
  const piecesIn = ({ holds }: SpaceFace) =>
    holds.map((kind) => (kind in kinds ? cardOf({ components }, kinds[kind]) : plainPiece(kind)));
  const names = new Map(episode.spaces.map((space) => [space.id, space.name]));
  const beyond = (id: string) =>
    episode.passages.flatMap((ends) =>
      ends.includes(id) ? (names.get(ends[0] === id ? ends[1] : ends[0]) ?? []) : [],
    );
  return (
    <section class="preview-map" aria-label={`The map of ${name}`}>
      <h3>{name}</h3>
      {episode.story && <p class="flavour">{episode.story}</p>}
      {episode.goal && <p>{episode.goal}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide map scrolls by keyboard too */}
      <div class="stays-dark" tabIndex={0}>
        <div
          class="world"
          style={{
            fontSize: `clamp(7px, ${1000 / layout.width}cqw, 14px)`,
            width: `${layout.width / 10}em`,
            height: `${layout.height / 10}em`,
          }}
        >
          <Ground map={episode} layout={layout} pictures={components.pictures} />
          {episode.spaces.map((space) => (
            <div key={space.id} class="room" style={layout.over(layout.room(space.id))}>
              <RoomContents space={space}>
                {space.id === episode.start && <span class="link-way">Start</span>}
              </RoomContents>
              <span class="unseen">Passages: {listing(beyond(space.id)) || "none"}.</span>
              <span class="unseen">
                Holds: {listing(piecesIn(space).map((one) => one.name)) || "nothing"}.
              </span>
            </div>
          ))}
          {episode.spaces.map((space) => (
            <StartingPieces
              key={space.id}
              layout={layout}
              space={space}
              cards={piecesIn(space)}
              scale={1}
            />
          ))}
        </div>
      </div>
    </section>
  );
}
