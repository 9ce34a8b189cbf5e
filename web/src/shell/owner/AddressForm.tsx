import "../forms/copyField.css";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  action: string;
  onSubmit(address: string): void;
}

/** A field for a web address, with its button. */
export function AddressForm({ label, action, onSubmit }: Props) {
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    onSubmit(typed);
  }
  return (
    <form class="copy-field" onSubmit={submit}>
      <input
        required
        aria-label={label}
        placeholder={label}
        inputMode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
