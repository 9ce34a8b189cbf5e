import { path } from "../shell/router";
import { Editor } from "./Editor";
import { Shelf } from "./shelf/Shelf";

/** Every page under `pack`. It is loaded only when one of them is opened. */
export function Workshop() {
  const [, id, ...place] = path.value.split("/");
  return id ? <Editor key={id} id={id} place={place} /> : <Shelf />;
}
