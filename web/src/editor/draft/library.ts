// Opens and makes drafts.
import { get, set } from "idb-keyval";
import { randomId } from "../../shell/api";
import { Draft, type DraftBody } from "./draft";

function keep(draft: Draft) {
  draft.data.subscribe((data) => set(draft.id, { data, pictures: draft.pictures.peek() }));
  return draft;
}

export async function openDraft(id: string) {
  const body = await get<DraftBody>(id);
  if (!body) throw new Error("There is no such pack on your shelf.");
  return keep(new Draft(id, body));
}

export async function createDraft(body: { data: object; pictures?: DraftBody["pictures"] }) {
  return keep(new Draft(randomId(), { pictures: {}, ...body } as DraftBody));
}
