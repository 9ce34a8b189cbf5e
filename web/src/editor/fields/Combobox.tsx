import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Phrasing } from "../../generated/api";
import type { Shared } from "./Scalar";

/** The items whose text has every word of the search. */
export function matching<Item>(items: Item[], search: string, textOf: (item: Item) => string) {
  const words = search.toLowerCase().split(/\s+/);
  return items.filter((item) => {
    const text = textOf(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

interface Props extends Shared {
  text: string;
  options: Phrasing[];
  /** Newer options are on their way. */
  pending?: boolean;
  /** Only an option will do, so Enter takes the last one left. */
  exhaustive?: boolean;
  /** What is typed while the list is open: "" when it has just opened, `undefined` once it closes. */
  onSearch(typed: string | undefined): void;
  onChange(text: string | undefined): void;
}

/** A text field with a list of suggestions. It takes any text. */
export function Combobox({
  text,
  options,
  pending,
  exhaustive,
  onSearch,
  onChange,
  ...shared
}: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const expanded = open && options.length > 0;
  useEffect(() => {
    if (expanded)
      (list.current?.children[active] ?? list.current)?.scrollIntoView({ block: "nearest" });
  }, [expanded, active]);
  function search(typed?: string) {
    setOpen(typed !== undefined);
    setActive(-1);
    onSearch(typed);
  }
  function pick({ value }: Phrasing) {
    onChange(value);
    search();
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const option = options[exhaustive && options.length === 1 ? 0 : active];
    if (step && !open) search("");
    else if (step) setActive(Math.max(0, Math.min(options.length - 1, active + step)));
    else if (event.key === "Enter" && expanded && option) pick(option);
    else if (event.key === "Escape" || event.key === "Enter") search();
    else return;
    event.preventDefault();
  }
  return (
    <div class="combobox">
      <input
        type="text"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-autocomplete="list"
        aria-expanded={expanded}
        aria-controls={expanded ? id : undefined}
        aria-activedescendant={expanded && options[active] ? `${id}-${active}` : undefined}
        {...shared}
        placeholder={shared.placeholder ?? "Pick, or type"}
        value={text}
        onClick={() => open || search("")}
        onBlur={() => search()}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { value } }) => {
          onChange(value || undefined);
          search(value);
        }}
      />
      {expanded && (
        // A press must not take the focus from the field, which would close the list.
        <div
          ref={list}
          id={id}
          role="listbox"
          aria-label="Suggestions"
          aria-busy={pending}
          tabIndex={-1}
          data-repeats
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field has the keys
            <div
              key={option.value}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              aria-label={option.value}
              aria-description={option.meaning || undefined}
              data-group={option.group || undefined}
              onClick={() => pick(option)}
            >
              {option.value}
              {option.meaning?.toLowerCase() !== option.value.toLowerCase() && (
                <small>{option.meaning}</small>
              )}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
