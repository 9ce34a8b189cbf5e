import "./pictures.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { FileButton } from "../../shell/forms/FileDrop";
import type { Draft } from "../draft/draft";
import { type Trail, textAt, withValue } from "../draft/tree";
import { CropDialog } from "./CropDialog";
import type { Size } from "./crop";
import { encode, loadPicture, readPicture } from "./pixels";

const CARD_SHAPE = 3 / 2;
/** Enough to print a card at 300 dots to the inch. */
const CARD_PIXELS = 750;

interface Props {
  draft: Draft;
  /** Of the card, or of whatever else has a `picture`. */
  trail: Trail;
  /** The width over the height at which it is shown, or `own` to keep the picture's. */
  shape?: number | "own";
  /** In pixels. */
  longest?: number;
  /** Writes the picture's name, or its removal, where more than `picture` must change. */
  onChange?(picture?: Size & { name: string }): void;
}

/** Takes a picture that is chosen, dropped or pasted, and has it cropped. */
export function PictureField({
  draft,
  trail,
  shape = CARD_SHAPE,
  longest = CARD_PIXELS,
  onChange,
}: Props) {
  const name = textAt(draft.get(trail), "picture");
  const url = draft.pictureUrl(name);
  const field = useRef<HTMLDivElement>(null);
  const [cropping, setCropping] = useState<HTMLCanvasElement>();
  const [status, setStatus] = useState("");
  const [refusal, setRefusal] = useState("");
  const [isOver, setIsOver] = useState(false);
  const write: NonNullable<Props["onChange"]> =
    onChange ??
    ((picture) => draft.edit((data) => withValue(data, [...trail, "picture"], picture?.name)));

  async function attempt(doing: string, work: () => Promise<void>) {
    setRefusal("");
    setStatus(doing);
    await work().catch((error: Error) => setRefusal(error.message));
    setStatus("");
  }
  const take = (file: File) =>
    attempt("Reading the picture…", () => readPicture(file).then(setCropping));

  function keep(canvas: HTMLCanvasElement) {
    setCropping(undefined);
    void attempt("Keeping the picture…", async () => {
      const { width, height } = canvas;
      write({ name: await draft.addPicture(await encode(canvas)), width, height });
    });
  }

  useEffect(() => {
    function paste(event: ClipboardEvent) {
      const file = event.clipboardData?.files[0];
      if (!file || pasteTarget(event) !== field.current) return;
      event.preventDefault();
      void take(file);
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file field does the same by keyboard
    <div
      ref={field}
      class="picture-field"
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        setIsOver(false);
        const file = event.dataTransfer?.files[0];
        if (file) void take(file);
        else setRefusal("That is not a file. Save the picture first, or copy and paste it.");
      }}
    >
      {url && (
        <img
          src={url}
          alt="What you chose"
          style={{ aspectRatio: shape === "own" ? "auto" : shape }}
        />
      )}
      <div class="picture-buttons">
        <FileButton accept="image/*" onFile={take}>
          {name ? "Change" : "Choose a picture"}
        </FileButton>
        {url && (
          <button
            type="button"
            class="button small"
            onClick={() => attempt("", () => loadPicture(url).then(setCropping))}
          >
            Crop
          </button>
        )}
        {name && (
          <button
            type="button"
            class="button small"
            aria-label="Remove the picture"
            onClick={() => {
              write();
              field.current?.querySelector("input")?.focus();
            }}
          >
            Remove
          </button>
        )}
      </div>
      <p class="muted" role="status">
        {status || (name ? !url && `${name} is not in this pack.` : "Or drop or paste one here.")}
      </p>
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
      {cropping && (
        <CropDialog
          picture={cropping}
          shape={shape === "own" ? undefined : shape}
          longest={longest}
          onCrop={keep}
          onClose={() => setCropping(undefined)}
        />
      )}
    </div>
  );
}

/** The field that has the focus or the pointer, or else the first on the page. */
function pasteTarget({ target, clipboardData }: ClipboardEvent) {
  // Text that is copied from a spreadsheet or a document comes with a picture of itself.
  const isTyping = target instanceof Element && target.matches("textarea, input:not([type=file])");
  if (isTyping && clipboardData?.types.includes("text/plain")) return undefined;
  if (document.querySelector("dialog[open]")) return undefined;
  return [":focus-within", ":hover", ""]
    .map((state) => document.querySelector(`.picture-field${state}`))
    .find(Boolean);
}
