import { OldWorkshop } from "./shelf/OldWorkshop";

/** Every page under `pack`. It is loaded only when one of them is opened. */
export function Workshop() {
  return <OldWorkshop />;
}
