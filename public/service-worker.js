// Shows push messages. It caches nothing, because every page is current and the member's own.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => {
  const { title, url, ...options } = event.data.json();

  event.waitUntil(
    self.registration.showNotification(title, {
      ...options,
      data: { url },
      icon: "/icons/icon-192.png",
      badge: "/icons/badge-96.png",
    }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.url, self.location.origin)));
});

/** A tab on another page is left alone: it may hold something half written. */
async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find((open) => open.url === url.href);
  return tab ? tab.focus() : self.clients.openWindow(url.href);
}
