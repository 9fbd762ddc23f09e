// Keeps one whole release of the site. The build writes RELEASE, and FILES with each one's checksum, above this line.
const ROOT = registration.scope;
const PREFIX = `cardschool ${ROOT} `;

// A release with any file missing or different, as in the middle of an upload, is not taken, and the last one stays.
async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  const waiting = Object.entries(FILES);
  async function keep() {
    for (let next; (next = waiting.pop()); ) {
      const [url, integrity, named] = [new URL(next[0], ROOT), next[1], next[0].startsWith("assets/")];
      const reply = (named && (await caches.match(url))) || (await fetch(url, { integrity, cache: named ? "force-cache" : "no-cache" }));
      // A host may redirect from x.html to x, and a browser will not open a page that was kept with its redirect.
      await cache.put(url, reply.redirected ? new Response(reply.body, { headers: { "Content-Type": "text/html" } }) : reply);
    }
  }
  const failed = (await Promise.allSettled([keep(), keep(), keep(), keep()])).find(({ reason }) => reason);
  if (failed) throw (await caches.delete(PREFIX + RELEASE), failed.reason);
  await skipWaiting();
}

// The release before stays too, for the assets of a page that is still opening.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (!address.startsWith(ROOT) || event.request.method !== "GET") return;
  const path = decodeURI(address.slice(ROOT.length));
  const name = [path, `${path}index.html`, `${path}.html`].find((each) => Object.hasOwn(FILES, each));
  if (!name && !path.startsWith("assets/")) return;
  const kept = caches.match(new URL(name ?? path, ROOT), name ? { cacheName: PREFIX + RELEASE } : {});
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
