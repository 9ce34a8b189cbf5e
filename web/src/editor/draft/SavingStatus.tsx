import type { Draft } from "./draft";

export function SavingStatus({ draft }: { draft: Draft }) {
  return <span class="muted">{draft.saving.value.text}</span>;
}
