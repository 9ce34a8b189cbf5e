import "./face.css";
import type { ComponentChildren } from "preact";
import type { Illustrated } from "../art/Artwork";
import { Illustration } from "../art/Illustration";

interface Props extends Illustrated {
  /** It picks the hue, through `data-type`. */
  type: string;
  typeName: string;
  name: string;
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A pack's card in full. It is as tall as its text needs. */
export function CardFrame({ type, typeName, icon, art, name, corner, children }: Props) {
  return (
    <div class="face stays-dark" data-type={type}>
      <div class="face-art">
        <span class="face-type">{typeName}</span>
        <Illustration card={{ icon, art }} />
        {corner && <span class="face-symbol">{corner}</span>}
      </div>
      <p class="face-name">{name}</p>
      <div class="face-text">{children}</div>
    </div>
  );
}
