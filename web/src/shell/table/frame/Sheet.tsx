import "./sheet.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialogIsOpen, focusElement } from "../../focus";
import { Icon } from "../../ui/Icon";

/** The name of the one sheet that is open. */
export const openSheet = signal<string>();

export const closeSheet = () => (openSheet.value = undefined);

/** Props for the button that opens and closes a sheet. */
export const sheetToggle = (name: string) => ({
  "aria-expanded": openSheet.value === name,
  onClick: () => (openSheet.value = openSheet.value === name ? undefined : name),
});

interface Props {
  name: string;
  title: string;
  /** There is room for it, so it stands in the page and is always shown. */
  docked?: boolean;
  /** It is a list of tools, and closes as one of them opens a dialog. */
  menu?: boolean;
  kind?: string;
  children: ComponentChildren;
}

/**
 * A panel that slides over the board, and leaves the status line and the tools in reach. Its
 * children stay mounted while it is closed, so nothing that was typed in them is lost.
 */
export function Sheet({ name, title, docked = false, menu = false, kind = "", children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const open = !docked && openSheet.value === name;
  useLayoutEffect(() => {
    if (!open) return;
    const opener = document.activeElement as HTMLElement | null;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !dialogIsOpen() && closeSheet();
    focusElement(panel.current, { preventScroll: true });
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      if (openSheet.peek() === name) closeSheet();
      if (!openSheet.peek()) opener?.focus({ preventScroll: true });
    };
  }, [open]);
  function giveWay({ target }: MouseEvent) {
    if (menu && open && (target as Element).closest('[aria-haspopup="dialog"]')) closeSheet();
  }
  return (
    <div class={`sheet-layer ${kind}`} data-sheet={docked ? "docked" : open ? "open" : "closed"}>
      {/* A tap beside the sheet must not reach a piece. */}
      <div class="sheet-scrim" aria-hidden="true" onClick={closeSheet} />
      {/* Before the dialog opens, so that it hands the focus back to the sheet's button. */}
      <section ref={panel} class="sheet follows-theme" aria-label={title} onClickCapture={giveWay}>
        <div class="sheet-head">
          <h2>{title}</h2>
          <button type="button" class="dismiss" aria-label="Close" onClick={closeSheet} />
        </div>
        <div class="sheet-body">{children}</div>
      </section>
    </div>
  );
}

/** A tool button that opens a sheet. */
export function SheetButton({ name, icon, label }: { name: string; icon: string; label: string }) {
  return (
    <button type="button" class="tool" {...sheetToggle(name)}>
      <Icon of={icon} />
      <span>{label}</span>
    </button>
  );
}
