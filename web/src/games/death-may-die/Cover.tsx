import { useId } from "preact/hooks";
import { BoxArt } from "../../shell/art/BoxArt";
import { Cthulhu } from "../../shell/art/Cthulhu";
import { inPairs, type Limb } from "../../shell/art/tentacle";

const LIMBS: Limb[] = [
  { x: 60, y: 330, heading: -84, length: 270, width: 44, wave: 22, curl: 420 },
  { x: 150, y: 330, heading: -104, length: 160, width: 26, wave: -20, curl: -380 },
];
const COAT = "M-7-44q7-4 14 0l5 18-3 1 3 13H6L5 0H1L0-12-1 0h-4l-1-12h-6l3-13-3-1z";
const HEAD = "M-4-50a4 5 0 1 0 8 0h5l-4-2-1-5h-8l-1 5-4 2z";
const TEAM = [
  { x: 238, y: 282, scale: 1.2, arm: "M-7-42l-15 9 1 3 15-5z" },
  { x: 300, y: 274, scale: 1.45, arm: "M6-43l12-15 3 2-10 19z" },
  { x: 364, y: 283, scale: 1.15, arm: "M6-42l26-16 1 2-23 21z" },
];

export function Cover() {
  const blaze = useId();
  return (
    <BoxArt glow={["#ffcf7a", "#c2472a", "#1c0a12"]} top={0.72} radius={0.75} halo={0.35}>
      <linearGradient id={blaze} x2="0" y2="1">
        <stop offset="0" stop-color="#ff8a3c" stop-opacity="0" />
        <stop offset=".75" stop-color="#ffb45e" stop-opacity=".95" />
      </linearGradient>
      <g transform="translate(192.5 34) scale(.42)">
        <Cthulhu whole />
      </g>
      <rect y="170" width="600" height="130" fill={`url(#${blaze})`} />
      <g fill="#0b0708">
        <path d={inPairs(LIMBS, 300).join("")} />
        <path d="M0 300v-14l120 4 90-8 90-10 90 10 110 8 100-5v15z" />
        {TEAM.map(({ x, y, scale, arm }) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
            <path d={COAT} />
            <path d={HEAD} />
            <path d={arm} />
          </g>
        ))}
      </g>
      <circle cx="329" cy="187" r="5" fill="#fff6d6" />
    </BoxArt>
  );
}
