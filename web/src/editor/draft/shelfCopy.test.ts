import { beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../shell/api";
import { BrowserCopy } from "./browserCopy";
import { Draft, type DraftBody } from "./draft";
import { ShelfCopy } from "./shelfCopy";

const server = vi.hoisted(() => ({
  version: 0,
  json: "",
  uploads: [] as string[],
  losesAnswer: false,
}));

vi.mock("../../shell/player/me", () => ({ me: { peek: () => ({}) } }));
vi.mock("./shelfRequests", () => ({
  async savePack(_id: string, version: number, json: string) {
    if (version !== server.version) throw new ApiError(server.version ? 409 : 404, "Refused.");
    Object.assign(server, { version: version + 1, json });
    if (server.losesAnswer) throw new ApiError(0, "No answer.");
    const missing = [JSON.parse(json).picture].filter((name) => !server.uploads.includes(name));
    return { pack: { version: server.version }, missing: missing.filter(Boolean) };
  },
  async readPack() {
    if (!server.version) throw new ApiError(404, "Gone.");
    const pack = { version: server.version, own: true };
    return { pack, data: JSON.parse(server.json), pictures: [] };
  },
  readPictures: async () => ({}),
  savePicture: async (_id: string, name: string) => server.uploads.push(name),
}));

let draft: Draft;
let shelf: ShelfCopy;
let otherVersions: DraftBody[];
const onShelf = () => JSON.parse(server.json);

beforeEach(async () => {
  Object.assign(server, { version: 0, json: "", uploads: [], losesAnswer: false });
  draft = new Draft("id", { data: { name: "Mill" }, pictures: { "a.png": "AAAA" } });
  otherVersions = [];
  const browser = new BrowserCopy(draft, async (body) => {
    otherVersions.push(body);
    return new Draft("other", body);
  });
  shelf = new ShelfCopy(browser);
  shelf.start();
  await shelf.sync();
  return () => shelf.stop().then(() => browser.stop());
});

async function type(key: string, text: string) {
  draft.set([key], text);
  await shelf.sync();
}

test("a save whose answer was lost does not collide with the typing after it", async () => {
  server.losesAnswer = true;
  await type("name", "Mill T");
  server.losesAnswer = false;

  await type("name", "Mill Tales");

  expect([onShelf(), otherVersions]).toEqual([{ name: "Mill Tales" }, []]);
});

test("a picture goes once, however often the pack is saved", async () => {
  await type("picture", "a.png");
  await type("name", "Mill Tales");

  expect([server.uploads, shelf.isSaved.value]).toEqual([["a.png"], true]);
});

test("a shelf that was restored from a backup undoes nothing", async () => {
  const backup = { ...server };
  await type("about", "Typed since");
  Object.assign(server, backup);

  await shelf.sync({ look: true });

  expect(onShelf()).toEqual({ name: "Mill", about: "Typed since" });
  expect(otherVersions.map(({ data }) => data)).toEqual([{ name: "Mill (other version)" }]);
});

test("a pack that was removed goes back only when its author says so", async () => {
  server.version = 0;
  await type("name", "Mill Tales");
  await type("about", "Still here");
  expect(server.version).toBe(0);

  await shelf.putBack();

  expect(onShelf()).toEqual({ name: "Mill Tales", about: "Still here" });
});
