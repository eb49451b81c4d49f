// `alkort serve --bot` puts this ahead of the service worker, so that a reload always gets the bot as it is now.
const replacesAnother = Boolean(registration.active);
addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  for (const tab of replacesAnother ? await clients.matchAll() : []) tab.navigate(tab.url);
});
addEventListener("fetch", (event) => {
  if (!["/", "/index.html"].includes(new URL(event.request.url).pathname)) return;
  event.respondWith(fetch(event.request).catch(() => caches.match("index.html", { ignoreSearch: true })));
});
