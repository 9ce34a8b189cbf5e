// Shows notices of a turn. It handles no request and caches nothing, so it cannot serve a stale page.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, page } = event.data.json();
  // With the table's code as its tag, a notice replaces the one before it.
  const tag = page.split("/").at(-1) || "test";
  const options = { body, tag, renotify: true, icon: "icon.png", data: page };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(self.registration.scope + event.notification.data));
});

async function show(url) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((window) => window.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}
