const ROBE = "M50 50C26 52 12 66 6 104H94C88 66 74 52 50 50Z";
const HOOD = "M50 8C34 14 25 32 23 50C22 62 34 72 50 80C66 72 78 62 77 50C75 32 66 14 50 8Z";
const SHADE = "M50 8C66 14 75 32 77 50C78 62 66 72 50 80Z";
const HOLLOW = "M50 24C40 30 33 40 33 50C33 60 42 68 50 72C58 68 67 60 67 50C67 40 60 30 50 24Z";
const FOLDS = "M28 72L22 104M72 72L78 104M50 90V104";
const GLARE = "M38 46L47 49.5Q41 53 38 46ZM62 46L53 49.5Q59 53 62 46Z";
const SPIRAL = "m0 0a1 1 0 0 1 2 0a2 2 0 0 1-4 0a3.2 3.2 0 0 1 6.4 0a4.4 4.4 0 0 1-4.4 4.4";

/** A hooded cultist in the colour `--seat`, as an SVG group on a 100 square. */
export function Figure({ mad = false }: { mad?: boolean }) {
  return (
    <g>
      <path d={ROBE} fill="var(--seat)" />
      <path d={ROBE} fill="#000" opacity=".58" />
      <path d={FOLDS} stroke="#0006" stroke-width="1.5" />
      <path d={HOOD} fill="var(--seat)" />
      <path d={HOOD} fill="#000" opacity=".24" />
      <path d={SHADE} fill="#000" opacity=".2" />
      <path d={HOLLOW} fill="#050809" stroke="var(--seat)" />
      <circle cx="50" cy="84" r="4.5" fill="#e3bd6d" stroke="#0008" />
      {mad ? (
        <g fill="none" stroke="#fff" stroke-width="1.1" stroke-linecap="round">
          <path d={`M42 46${SPIRAL}M57 48${SPIRAL}`} />
          <path d="M43 60l3.5 3 3.5-3 3.5 3 3.5-3" />
        </g>
      ) : (
        <path d={GLARE} fill="#ffe9ad" />
      )}
    </g>
  );
}
