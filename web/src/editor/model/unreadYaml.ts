// YAML that was typed and could not be read. It is no part of the pack, and is kept beside it.
import { sharedSignal } from "../../shell/storage";

export interface UnreadYaml {
  draft: string;
  /** The card's place among the forms and its name, which a reordering does not change. */
  card: string;
  name: string;
  text: string;
}

const stored = sharedSignal("editor-unread-yaml", "[]");
const all = (): UnreadYaml[] => JSON.parse(stored.value);

export const unreadYaml = (draft: string) => all().filter((one) => one.draft === draft);

export function forgetYaml(draft: string, card: string) {
  stored.value = JSON.stringify(all().filter((one) => one.draft !== draft || one.card !== card));
}

export function keepYaml(yaml: UnreadYaml) {
  forgetYaml(yaml.draft, yaml.card);
  stored.value = JSON.stringify([...all(), yaml]);
}
