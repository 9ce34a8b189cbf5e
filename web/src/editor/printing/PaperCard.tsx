import { Icon } from "../../shell/ui/Icon";
import type { Back, PrintedFace } from "./printable";

/** How a face's text is made to fit. */
export interface Fit {
  /** In points. */
  text: number;
  /** The picture's height, in millimetres. */
  art: number;
  /** The cards that the text takes. */
  parts: number;
}

export const fitStyle = ({ text, art }: Omit<Fit, "parts">) => ({
  "--paper-text": `${text}pt`,
  "--paper-art": `${art}mm`,
});

export function PaperFace({ face, fit, part }: { face: PrintedFace; fit: Fit; part: number }) {
  const isLast = part === fit.parts - 1;
  return (
    <div class="paper-card" style={{ ...fitStyle(fit), "--part": part }}>
      {face.drawn}
      <p class="paper-footer">
        <bdi>{face.footer}</bdi>
        {fit.parts > 1 && (
          <b>
            {part + 1} of {fit.parts}
            {!isLast && ", continued"}
          </b>
        )}
      </p>
    </div>
  );
}

export function PaperBack({ back }: { back: Back }) {
  return (
    <div class="paper-card paper-back">
      <Icon of={back.icon} />
      <p>{back.title}</p>
    </div>
  );
}
