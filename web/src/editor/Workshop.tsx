import { path } from "../shell/router";
import { Editor } from "./Editor";
import { OldWorkshop } from "./shelf/OldWorkshop";

/** Every page under `pack`. It is loaded only when one of them is opened. */
export function Workshop() {
  const [, id, ...place] = path.value.split("/");
  return id ? <Editor key={id} id={id} place={place} /> : <OldWorkshop />;
}
