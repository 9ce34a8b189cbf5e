import { address } from "../address";
import { addDestination } from "./requests";

const WORKER = address("push-worker.js");

interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL(): string },
  ): { createScriptURL(url: string): string };
}

// The content security policy takes a script's address only from a policy. This one knows one.
const policy = (window as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("push", {
  createScriptURL: () => WORKER,
});

/** An iPad calls itself a Mac. */
const isApple = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Why this browser cannot be sent notices, or "" if it can. */
export function whyNoPush() {
  if (!isSecureContext)
    return "This needs an address that begins with https. Ask whoever runs the server.";
  if ("serviceWorker" in navigator && "PushManager" in window) return "";
  return isApple()
    ? "An iPhone or iPad gets these only from its Home Screen. Tap Share, then Add to Home Screen. Open Elder Table from its new icon, and come back here."
    : "This browser cannot receive them. A private window never can.";
}

export async function subscribe(applicationServerKey: string) {
  // First, because Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(
      "Notifications are blocked. Allow them in the browser’s settings for this site.",
    );
  }
  const subscription = await newSubscription(applicationServerKey).catch(() => {
    throw new Error("This browser could not reach its push service, or has it switched off.");
  });
  await addDestination("push", subscription.endpoint, subscription.toJSON().keys);
}

async function newSubscription(applicationServerKey: string) {
  await navigator.serviceWorker.register(policy?.createScriptURL(WORKER) ?? WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may have expired, or be for another server's key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
