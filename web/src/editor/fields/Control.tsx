import type { FormField, Input } from "../../generated/api";
import type { Trail } from "../draft/tree";
import { useSession } from "../model/session";
import type { Written } from "../model/trails";
import { PictureField } from "../pictures/PictureField";
import { ArtControl, IconControl } from "./Art";
import { Condition } from "./Condition";
import { Fields } from "./Fields";
import { List } from "./List";
import { Remarks } from "./Remarks";
import { Scalar } from "./Scalar";
import { Steps } from "./Steps";
import { Stray } from "./Stray";

export interface ControlProps {
  /** For a label's `for`. Without it, the control is named by `label`. */
  id?: string;
  input: Input;
  label: string;
  /** What leaving it empty means. */
  byDefault?: string;
  trail: Trail;
  value: Written;
  /** `undefined` means that it was emptied. */
  onChange(value: Written): void;
}

export const isComposite = ({ kind }: Input) =>
  ["list", "group", "card", "effect", "ability", "condition", "art", "icon", "picture"].includes(
    kind,
  );

/** Whatever edits one value, with its problems. */
export function Control(props: ControlProps) {
  const session = useSession();
  const { input, trail, value } = props;
  const { kind } = input.item ?? input;
  if (kind === "effect" || kind === "ability") return <Steps {...props} kind={kind} />;
  if (input.kind === "art") return <ArtControl {...props} />;
  if (input.item) return <List {...props} item={input.item} />;
  if (kind === "condition") return <Condition {...props} />;
  if (kind === "group" || kind === "card") {
    const form = session.form(input.form);
    const isCommon = (field: FormField) => field.input.kind !== "condition";
    return <Fields form={form} trail={trail} value={value} isCommon={isCommon} />;
  }
  if (typeof value === "object") return <Stray trail={trail} value={value} />;
  if (kind === "icon") return <IconControl {...props} value={value} />;
  if (kind !== "picture") return <Scalar {...props} value={value} />;
  return (
    <>
      <PictureField draft={session.draft} trail={trail.slice(0, -1)} />
      <Remarks trail={trail} />
    </>
  );
}
