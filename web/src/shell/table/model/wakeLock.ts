/** Keeps the screen on where the browser allows, and returns the function that stops. */
export function keepAwake() {
  const stop = new AbortController();
  let lock: WakeLockSentinel | undefined;
  let asking = false;

  async function ask() {
    if (asking || document.hidden || (lock && !lock.released)) return;
    asking = true;
    // It is missing on plain HTTP, and refused on a low battery.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (stop.signal.aborted) void lock?.release();
  }

  void ask();
  // A hidden page loses its lock, and Safari may give one only after a touch.
  for (const event of ["visibilitychange", "click"]) {
    document.addEventListener(event, ask, { signal: stop.signal, capture: true });
  }
  return () => {
    stop.abort();
    void lock?.release();
  };
}
