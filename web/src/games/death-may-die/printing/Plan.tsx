// The map in line, for paper. What a small room has no space for is in the table below it.
import type { EpisodeFace, SpaceFace } from "../../../generated/death-may-die";
import { capitalise } from "../../../shell/text";
import { MapLayout, type Rect } from "../map/geometry";

const WIDTH_MM = 184;
const HEIGHT_MM = 125;

export const featuresOf = (space: SpaceFace, { start }: EpisodeFace) =>
  [
    space.id === start && "Start",
    ...space.gates.map((colour) => `${capitalise(colour)} Gate`),
    space.staircase && `Stairs ${space.staircase}`,
    space.tunnel && `Tunnel ${space.tunnel}`,
  ].filter((feature) => typeof feature === "string");

interface Props {
  episode: EpisodeFace;
  pictures: Record<string, string>;
  piecesIn(space: SpaceFace): string[];
}

export function Plan({ episode, pictures, piecesIn }: Props) {
  const layout = new MapLayout(episode, WIDTH_MM / HEIGHT_MM);
  const scale = Math.min(WIDTH_MM / layout.width, HEIGHT_MM / layout.height);
  const mm = (length: number) => `${length * scale}mm`;
  const over = (rect: Rect) => ({
    ...layout.at(rect),
    width: mm(rect.width),
    height: mm(rect.height),
  });
  const background = pictures[episode.background?.picture ?? ""];
  return (
    <div class="plan" style={{ width: mm(layout.width), height: mm(layout.height) }}>
      {background && layout.background && (
        <img class="artwork" src={background} alt="" style={over(layout.background)} />
      )}
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        {episode.passages.map((ends) => {
          const [from, to] = layout.passage(...ends);
          return <line key={ends.join()} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
        })}
      </svg>
      {episode.spaces.map((space, index) => {
        const room = layout.room(space.id);
        const [features, pieces] = [featuresOf(space, episode), piecesIn(space)];
        const fits = (lines: string[]) => hasRoom(lines, room.width * scale, room.height * scale);
        const name = `${index + 1}. ${space.name}`;
        return (
          <div key={space.id} style={over(room)}>
            {pictures[space.picture] && (
              <img class="artwork" src={pictures[space.picture]} alt="" />
            )}
            <b>{fits([name]) ? name : index + 1}</b>
            {fits([name, ...features, ...pieces]) ? (
              <>
                {features.map((feature) => (
                  <span key={feature} class="plan-feature">
                    {feature}
                  </span>
                ))}
                {pieces.map((piece) => (
                  <span key={piece}>{piece}</span>
                ))}
              </>
            ) : (
              fits([name, "see below"]) && <i>see below</i>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** In millimetres, for type of 7.5 points. It errs toward no. */
function hasRoom(lines: string[], width: number, height: number) {
  const rows = lines.reduce((sum, line) => sum + Math.ceil((line.length * 1.5) / (width - 2)), 0);
  return width > 8 && rows * 3.1 <= height - 1;
}
