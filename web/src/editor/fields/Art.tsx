// Pickers for a card's icon and the words of its drawing.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Phrasing } from "../../generated/api";
import type { Art } from "../../generated/art";
import { Illustration } from "../../shell/art/Illustration";
import { picture } from "../../shell/art/picture";
import * as pictures from "../../shell/art/pictures";
import { useLoaded } from "../../shell/loading";
import { capitalise } from "../../shell/text";
import { Dialog } from "../../shell/ui/Dialog";
import { Icon } from "../../shell/ui/Icon";
import { CROSS } from "../glyphs";
import { ask, QUICK_TIMEOUT } from "../model/asking";
import { useSession } from "../model/session";
import { asList, inline } from "../model/trails";
import { artChoices, toggled } from "./artChoices";
import { matching } from "./Combobox";
import type { ControlProps } from "./Control";
import { IconButton } from "./IconButton";
import { AddButton } from "./List";
import { Remarks } from "./Remarks";
import type { ScalarProps } from "./Scalar";

const ICONS = Object.keys(pictures).map((name) => name.replace(/[A-Z]/g, "-$&").toLowerCase());
/** Each takes a moment to draw. */
const MOST_DRAWN = 60;

/** The open card's drawing, with all that the server filled in. */
export const ArtContext = createContext<Art | null | undefined>(undefined);

function Search({ value, onChange }: { value: string; onChange(value: string): void }) {
  return (
    <input
      type="search"
      autofocus
      aria-label="Search"
      placeholder="Search"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Chosen({ word, icon, onRemove }: { word: string; icon?: string; onRemove(): void }) {
  return (
    <span class="chosen-word">
      {icon && <Icon of={icon} />} {word}
      <IconButton icon={CROSS} label={`Remove ${word}`} onClick={onRemove} />
    </span>
  );
}

export function IconControl({ trail, value, onChange }: ScalarProps) {
  const [search, setSearch] = useState<string>();
  function pick(word: string) {
    setSearch(undefined);
    onChange(word);
  }
  return (
    <div class="value-list">
      {value && <Chosen word={value} icon={picture(value)} onRemove={() => onChange(undefined)} />}
      <button type="button" class="add-button" onClick={() => setSearch("")}>
        Pick an icon
      </button>
      <Remarks trail={trail} />
      {search !== undefined && (
        <Dialog title="Pick an icon" kind="wide editor-dialog" onClose={() => setSearch(undefined)}>
          <Search value={search} onChange={setSearch} />
          <div class="picture-choices">
            {matching(ICONS, search, (word) => word).map((word) => (
              <button
                key={word}
                type="button"
                aria-pressed={word === value}
                onClick={() => pick(word)}
              >
                <Icon of={picture(word) as string} /> {word}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function ArtControl({ label, trail, value, onChange }: ControlProps) {
  const [picking, setPicking] = useState(false);
  const words = asList(value)
    .flatMap((phrases) => inline(phrases).split(","))
    .map((word) => word.trim())
    .filter(Boolean);
  const keep = (kept: string[]) => onChange(kept.length ? kept : undefined);
  return (
    <div class="value-list">
      {words.map((word, index) => (
        <Chosen key={index} word={word} onRemove={() => keep(words.toSpliced(index, 1))} />
      ))}
      <AddButton label="Add words" to={label} onClick={() => setPicking(true)} />
      <Remarks trail={trail} />
      {picking && (
        <Dialog title="Draw the card" kind="wide editor-dialog" onClose={() => setPicking(false)}>
          <ArtWords trail={trail} words={words} onChange={keep} />
          <div class="actions art-done">
            <span class="muted">{words.join(", ") || "Pick as many words as you like."}</span>
            <button type="button" class="button primary" onClick={() => setPicking(false)}>
              Done
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

type ArtWordsProps = Pick<ControlProps, "trail"> & {
  words: string[];
  onChange(words: string[]): void;
};

function ArtWords({ trail, words, onChange }: ArtWordsProps) {
  const { draft } = useSession();
  const art = useContext(ArtContext) ?? {};
  const [search, setSearch] = useState("");
  const [part, setPart] = useState(art.body ? "body" : art.face ? "face" : "scene");
  const { value: every = [], error } = useLoaded(() =>
    ask<Phrasing[]>("suggestions", draft.data.peek(), { trail }, QUICK_TIMEOUT),
  );
  const all = artChoices(every, art);
  const parts = [...new Set(all.map((choice) => choice.part))];
  const shown = search
    ? matching(all, search, ({ phrase }) => phrase)
    : all.filter((choice) => choice.part === part);
  function showPart(next: string) {
    setSearch("");
    setPart(next);
  }
  return (
    <>
      <Search value={search} onChange={setSearch} />
      <div class="art-parts">
        {parts.map((one) => (
          <button
            key={one}
            type="button"
            class="add-button"
            aria-pressed={!search && one === part}
            onClick={() => showPart(one)}
          >
            {capitalise(one.replace("_", " "))}
          </button>
        ))}
      </div>
      {error && <p class="warning">{error}</p>}
      <div class="picture-choices">
        {shown.slice(0, MOST_DRAWN).map((choice) => (
          <button
            key={choice.phrase}
            type="button"
            aria-pressed={words.includes(choice.phrase)}
            onClick={() => onChange(toggled(words, choice))}
          >
            <span class="stays-dark">
              <Illustration small card={{ icon: "", art: choice.art }} />
            </span>
            {choice.phrase}
          </button>
        ))}
      </div>
    </>
  );
}
