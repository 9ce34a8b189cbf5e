import type {
  OpenedPack,
  SavedPack,
  Shelf,
  ShelvedPack,
  ShelvedPicture,
} from "../../generated/api";
import { api } from "../../shell/api";
import { tablePassword } from "../../shell/forms/PasswordField";
import type { Pictures } from "./draft";
import type { Tree } from "./tree";

const asPlayer = true;
const pictureRoute = (id: string, name: string) =>
  `/shelf/${id}/picture?name=${encodeURIComponent(name)}`;

export const listShelf = (search: string) =>
  api<Shelf>(`/shelf?search=${encodeURIComponent(search)}`, { asPlayer });

export const readPack = (id: string) =>
  api<OpenedPack & { data: Tree }>(`/shelf/${id}`, { asPlayer });

export const savePack = (id: string, version: number, json: string) =>
  api<SavedPack>(`/shelf/${id}?version=${version}`, {
    asPlayer,
    method: "PUT",
    password: tablePassword.value,
    body: new Blob([json]),
  });

export const sharePack = (id: string, shared: boolean) =>
  api<ShelvedPack>(`/shelf/${id}/sharing?shared=${shared}`, { asPlayer, method: "PUT" });

export const removePack = (id: string) => api(`/shelf/${id}`, { asPlayer, method: "DELETE" });

export async function readPictures(id: string, names: string[]): Promise<Pictures> {
  const read = [];
  for (const name of names) {
    const { content } = await api<ShelvedPicture>(pictureRoute(id, name), { asPlayer });
    read.push([name, content]);
  }
  return Object.fromEntries(read);
}

export function savePicture(id: string, name: string, content: string) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return api(pictureRoute(id, name), { asPlayer, method: "PUT", body: new Blob([bytes]) });
}
