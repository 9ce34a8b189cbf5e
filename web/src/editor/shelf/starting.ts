// The ways to begin a pack. Each resolves to the address of the new draft's page.
import type { ImportedDraft, PackDraft } from "../../generated/api";
import { api } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import { createDraft, fetchPack, openDraft } from "../draft/library";
import { type Tree, textAt } from "../draft/tree";

export type StartingPoint = "nothing" | "template" | "starter";

const pageOf = async (body: PackDraft) => `pack/${(await createDraft(body)).id}`;

const asCopy = ({ data, pictures }: PackDraft) => ({
  data: { ...data, name: `${textAt(data as Tree, "name").slice(0, 53)} (copy)` },
  pictures,
});

export async function startFrom(game: string, start: StartingPoint) {
  const password = tablePassword.value;
  const draft = await api<PackDraft>(`/editor/${game}/start/${start}`, { password });
  return pageOf(start === "starter" ? asCopy(draft) : draft);
}

export const copyShared = async (id: string) => pageOf(asCopy(await fetchPack(id)));

export const copyOwn = async (id: string) =>
  pageOf(asCopy(await (await openDraft(id)).body({ pictures: true })));

export async function importZip(file: File) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("This cannot be read. If it is a folder, zip it first.");
  });
  const call = { body: new Blob([bytes]), password: tablePassword.value };
  const { draft, notes } = await api<ImportedDraft>("/editor/import", call);
  return { page: `${await pageOf(draft)}/check`, notes };
}
