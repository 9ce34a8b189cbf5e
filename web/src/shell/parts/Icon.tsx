interface Props {
  /** An outline on a 512 square: an import from `~icons/game-icons/`, or one of our glyphs. */
  of: string;
  /** For an icon that says something which no text beside it says. */
  label?: string;
  class?: string;
}

export function Icon({ of, label, class: extra = "" }: Props) {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox="0 0 512 512"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={of} />
    </svg>
  );
}
