import { address } from "../address";

/** A pack's own picture comes as an address at a table, and elsewhere as a data URL. */
export const isPackPicture = (picture: string) => /^(\/api\/pictures|data:image)\//.test(picture);

interface Props {
  /** An outline on a 512 square, from `~icons/game-icons/` or `glyphs.ts`, or a pack's picture. */
  of: string;
  /** For an icon that says something which no text beside it says. */
  label?: string;
  class?: string;
}

export function Icon({ of, label, class: extra = "" }: Props) {
  const isImage = isPackPicture(of);
  return (
    <svg
      class={`icon ${isImage ? "painted " : ""}${extra}`}
      viewBox={isImage ? undefined : "0 0 512 512"}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {isImage ? (
        <image href={address(of)} width="100%" height="100%" preserveAspectRatio="xMidYMid slice" />
      ) : (
        <path d={of} />
      )}
    </svg>
  );
}
