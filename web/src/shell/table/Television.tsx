import { Choices } from "../forms/Choices";
import type { Table } from "./model/table";
import { answerTelevision, seesTelevision, televisionAnswered } from "./model/television";
import { Notice } from "./Notice";

/** Says once why a phone has gone quiet and shows less, since its player may be far away. */
export function TelevisionNotice({ table }: { table: Table }) {
  if (!table.besideTelevision || televisionAnswered(table.code)) return null;
  return (
    <Notice
      says="The television has the board and the sound."
      onDismiss={() => answerTelevision(table.code, "yes")}
    >
      <button type="button" class="button small" onClick={() => answerTelevision(table.code, "no")}>
        I cannot see it
      </button>
    </Notice>
  );
}

export function TelevisionSetting({ table }: { table: Table }) {
  if (!table.hasTelevision.value || table.isSharedScreen) return null;
  return (
    <Choices
      title="The television"
      choices={[
        { value: "yes", label: "I can see it", help: "This device is quiet, and shows your hand." },
        { value: "no", label: "I cannot", help: "This device has the board and the sound too." },
      ]}
      value={seesTelevision(table.code) ? "yes" : "no"}
      onChoose={(value) => answerTelevision(table.code, value)}
    />
  );
}
