import { Artwork, type Illustrated } from "./Artwork";
import { figureImage, type Setting } from "./figures/figure";

interface Props {
  /** For an Elder One as it now is, pass the card of its stage. */
  card: Illustrated;
  setting?: Setting;
}

/** An enemy at full length: a cut-out `piece` of up to about 96 px, or a `scene`. It fills its parent. */
export function Figure({ card, setting = "piece" }: Props) {
  return <Artwork card={card} framing={setting} draw={(art) => figureImage(art, setting)} />;
}
