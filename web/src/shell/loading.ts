import { useEffect, useState } from "preact/hooks";

/** What `load` resolves to, or why it failed. It runs again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key = "") {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: Error) => wanted && setState({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state;
}
