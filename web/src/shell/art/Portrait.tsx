import { Artwork, type Illustrated } from "./Artwork";
import { type Crop, type Harm, portraitImage } from "./portraits/portrait";

interface Props extends Harm {
  card: Illustrated;
  /** `face` is for sizes up to about 96 px, and `wide` for a box that is wider than it is tall. */
  crop?: Crop;
}

/** A person's head and shoulders. It fills its parent. */
export function Portrait({ card, crop = "bust", ...harm }: Props) {
  return <Artwork card={card} framing={crop} draw={(art) => portraitImage(art, crop, harm)} />;
}
