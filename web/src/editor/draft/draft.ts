import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { randomId } from "../../shell/api";
import { merge } from "./merge";
import { type Trail, type Tree, textAt, textsIn, type Value, valueAt, withValue } from "./tree";

export type { Trail, Tree, Value } from "./tree";

/** Pictures in Base64, by file name. A name always means the same picture. */
export type Pictures = Record<string, string>;

/** What the editor's routes take. */
export interface DraftBody {
  data: Tree;
  pictures: Pictures;
}

export interface Saving {
  state: "saved" | "saving" | "warning" | "failed";
  /** A few words for a status line. */
  text: string;
  /** Why, and what to do about it. */
  detail?: string;
}

interface Step {
  before: Tree;
  after: Tree;
  /** The field that was typed in. More typing there joins this step. */
  field?: string;
}

const UNDO_STEPS = 200;

/** A pack that is being edited. `autosave.ts` keeps it. */
export class Draft {
  readonly game: string;
  readonly saving = signal<Saving>({ state: "saved", text: "Saved" });
  readonly pictures = signal<Pictures>({});
  readonly #data = signal<Tree>({});
  readonly data: ReadonlySignal<Tree> = this.#data;
  readonly #done = signal<Step[]>([]);
  readonly #undone = signal<Step[]>([]);
  readonly canUndo = computed(() => this.#done.value.length > 0);
  readonly canRedo = computed(() => this.#undone.value.length > 0);

  constructor(
    readonly id: string,
    { data, pictures }: DraftBody,
  ) {
    this.game = textAt(data, "game");
    this.#data.value = data;
    this.pictures.value = pictures;
  }

  get(trail: Trail) {
    return valueAt(this.data.value, trail);
  }

  /** `undefined` removes a key, or an item of a list. Typing in one field is one step to undo. */
  set(trail: Trail, value: Value | undefined) {
    const data = this.data.peek();
    const typed =
      typeof value === "string" ||
      (value === undefined && typeof trail.at(-1) === "string" && textAt(data, ...trail) !== "");
    this.#record(withValue(data, trail, value), typed ? JSON.stringify(trail) : undefined);
  }

  /** Any change, as one step to undo. It must return a new tree, as `withValue` does. */
  edit(change: (data: Tree) => Tree) {
    this.#record(change(this.data.peek()));
  }

  undo() {
    this.#revert(this.#done, this.#undone);
  }

  redo() {
    this.#revert(this.#undone, this.#done);
  }

  /** Takes in what another tab or device has changed. Undo leaves that alone. */
  receive(data: Tree) {
    this.#data.value = data;
  }

  /** Resolves to the name to write in a card's `picture`. */
  async addPicture(picture: Blob) {
    const name = `art/${randomId().slice(0, 12)}.${picture.type.split("/")[1] ?? "png"}`;
    const encoded = await toBase64(picture);
    this.pictures.value = { ...this.pictures.value, [name]: encoded };
    return name;
  }

  pictureUrl(name: string) {
    const encoded = textAt(this.pictures.value, name);
    return encoded ? `data:image/${name.split(".").at(-1)};base64,${encoded}` : undefined;
  }

  async body({ pictures = false } = {}): Promise<DraftBody> {
    const data = this.data.peek();
    return { data, pictures: pictures ? usedPictures(data, this.pictures.peek()) : {} };
  }

  #record(after: Tree, field?: string) {
    const before = this.data.peek();
    if (after === before) return;
    const done = this.#done.peek();
    const last = done.at(-1);
    const joins = field !== undefined && last?.field === field && last.after === before;
    batch(() => {
      this.#done.value = joins
        ? done.with(-1, { ...last, after })
        : [...done.slice(1 - UNDO_STEPS), { before, after, field }];
      this.#undone.value = [];
      this.#data.value = after;
    });
  }

  #revert(from: { value: Step[] }, to: { value: Step[] }) {
    const step = from.value.at(-1);
    if (!step) return;
    const before = this.data.peek();
    const after = merge(step.after, step.before, before).data;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { before, after }];
      this.#data.value = after;
    });
  }
}

/** A draft also holds pictures that were replaced, for undo. */
export function usedPictures(data: Tree, pictures: Pictures): Pictures {
  const texts = textsIn(data);
  return Object.fromEntries(Object.entries(pictures).filter(([name]) => texts.has(name)));
}

const toBase64 = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
