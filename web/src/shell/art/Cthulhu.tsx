import "./art.css";
import { useId } from "preact/hooks";
import { EYES, FEELERS, SKULL } from "./glyphs";

const WING =
  "M330 330C400 250 450 130 470 10L492-52L500 6C620 20 760 130 830 330C780 280 730 280 700 340" +
  "C660 300 610 320 596 400C550 370 500 400 490 480Z";
const RIBS = "M486 8C600 90 670 200 700 340M486 8C550 130 586 260 596 400M486 8Q510 250 490 480";
const BODY = "M160 270C60 300-10 380-40 640H552C522 380 452 300 352 270Z";
const FURROWS =
  "M256 40V170M222 48Q204 110 236 196M290 48Q308 110 276 196M186 72Q164 120 190 170" +
  "M326 72Q348 120 322 170M152 178Q200 196 244 232M360 178Q312 196 268 232";
const FLIP = "matrix(-1 0 0 1 512 0)";

/** The Sleeper, as an SVG group with its head on a 512 square. Wings and body reach beyond it. */
export function Cthulhu({ whole = false }: { whole?: boolean }) {
  const hide = useId();
  return (
    <g class="cthulhu">
      <radialGradient id={hide} gradientUnits="userSpaceOnUse" cx="230" cy="70" r="480">
        <stop offset="0" class="hide-lit" />
        <stop offset="1" class="hide-dark" />
      </radialGradient>
      {whole && (
        <g class="cthulhu-body">
          {[undefined, FLIP].map((transform) => (
            <g key={transform} transform={transform}>
              <path d={WING} />
              <path d={RIBS} class="cthulhu-lines" />
            </g>
          ))}
          <path d={BODY} />
        </g>
      )}
      <g fill={`url(#${hide})`}>
        {FEELERS.map((feeler) => (
          <path key={feeler} d={feeler} class="cthulhu-feeler" />
        ))}
        <path d={SKULL} />
      </g>
      <path d={FURROWS} class="cthulhu-lines" />
      <path d={EYES} class="cthulhu-eyes" />
    </g>
  );
}
