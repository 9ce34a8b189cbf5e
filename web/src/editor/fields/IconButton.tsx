import { Icon } from "../../shell/ui/Icon";

interface Props {
  icon: string;
  label: string;
  disabled?: boolean;
  /** It is meant to be pressed several times in a row. */
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, repeats, ...rest }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      data-repeats={repeats}
      {...rest}
    >
      <Icon of={icon} />
    </button>
  );
}
