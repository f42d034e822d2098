// Part of the service worker. On this computer's own address, `play --add` may be serving another page than the one that
// is cached, so the server is asked first. The cache still answers when no server is running.
addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || !["127.0.0.1", "localhost"].includes(location.hostname)) return;
  event.stopImmediatePropagation();
  event.respondWith(fetch(event.request).catch(() => caches.match("index.html", { ignoreSearch: true })));
});
