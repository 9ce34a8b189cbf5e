import "./paper.css";
import { range } from "../../shell/text";
import { type CardPage, COLUMNS } from "./imposition";
import { type Fit, PaperBack, PaperFace } from "./PaperCard";
import type { PrintedFace, SetUpSheet } from "./printable";

export type Page = CardPage | SetUpSheet;

export function PaperPage({ page, fitOf }: { page: Page; fitOf(face: PrintedFace): Fit }) {
  if ("drawn" in page) return <article class="paper-sheet">{page.drawn}</article>;
  return (
    <div class="paper-page" data-backs={page.backs}>
      <div class="paper-grid">
        {page.sides.map((side, place) =>
          !side ? (
            <div key={place} />
          ) : "back" in side ? (
            <PaperBack key={place} back={side.back} />
          ) : (
            <PaperFace key={place} {...side} fit={fitOf(side.face)} />
          ),
        )}
        {/* Printers shift the back a little, and two sets of marks would then disagree. */}
        {!page.backs &&
          range(COLUMNS + 1).flatMap((line) =>
            ["top", "bottom", "left", "right"].map((edge) => (
              <i key={edge + line} class="cut-mark" data-edge={edge} style={{ "--line": line }} />
            )),
          )}
      </div>
    </div>
  );
}
