// The site's only service worker. It keeps one release of the site on this device, and passes a lab's requests along.
// The build writes RELEASE and PARTS above this line. PARTS has the checksum of every file of the "course" and the "labs".
const ROOT = registration.scope;
const PREFIX = `cardschool ${ROOT} `;
const CACHE = PREFIX + RELEASE;
const FILES = { ...PARTS.course, ...PARTS.labs };
const SIGN_OF_LABS = "lite/lab/index.html"; // Whoever has this file has opened a lab.
const AT_ONCE = 4; // Downloads.

// Returns the copy that an earlier release kept, if the file has not changed since. Most of the labs' files never do.
async function unchangedCopy(url, checksum) {
  const kept = await caches.match(url);
  if (!kept) return null;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await kept.clone().arrayBuffer()));
  return checksum === `sha256-${btoa(String.fromCharCode(...digest))}` ? kept : null;
}

async function keepFile(cache, name) {
  const url = new URL(name, ROOT);
  const neverChanges = name.startsWith("assets/");
  let reply = await unchangedCopy(url, FILES[name]);
  reply ||= await fetch(url, { integrity: FILES[name], cache: neverChanges ? "force-cache" : "no-cache" });
  // A host may redirect from x.html to x, and a browser will not open a page that was kept with its redirect.
  await cache.put(url, reply.redirected ? new Response(reply.body, { headers: { "Content-Type": "text/html" } }) : reply);
}

// Downloads whatever is not kept yet, so a download that was cut short goes on at the next visit.
async function keepParts(parts) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const waiting = parts.flatMap((part) => Object.keys(PARTS[part])).filter((name) => !kept.has(new URL(name, ROOT).href));
  async function keepInTurn() {
    while (waiting.length) await keepFile(cache, waiting.shift());
  }
  const failed = (await Promise.allSettled(Array.from({ length: AT_ONCE }, keepInTurn))).find(({ reason }) => reason);
  if (failed) throw failed.reason;
}

// The first release starts at once, and a page then asks for its files to be kept. A later release is taken only whole.
// If any file is missing or different, as in the middle of an upload, the last release stays.
async function install() {
  if (registration.active) {
    try {
      await keepParts((await caches.match(new URL(SIGN_OF_LABS, ROOT))) ? ["course", "labs"] : ["course"]);
    } catch (error) {
      await caches.delete(CACHE);
      throw error;
    }
  }
  await skipWaiting();
}

// The release before stays too, for the assets of a page that is still opening.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answerFromTheCache(name, request) {
  const url = new URL(name, ROOT);
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(url))) await keepFile(cache, name);
    return await cache.match(url);
  } catch {
    return fetch(request); // There is no room to keep it, or the host already has another release.
  }
}

// A lab's Python reads files and asks for input by sending a request, which JupyterLite's page answers on this channel.
async function askJupyterLite(request) {
  const channel = new BroadcastChannel("/sw-api.v1");
  const question = { requestId: crypto.randomUUID(), ...(await request.json()), pathname: new URL(request.url).pathname };
  const isTheAnswer = (data) => "response" in data && data.requestId === question.requestId;
  const answer = new Promise((resolve) => (channel.onmessage = ({ data }) => isTheAnswer(data) && resolve(data.response)));
  channel.postMessage(question);
  return new Response(JSON.stringify(await answer.finally(() => channel.close())));
}

function answerTo(request) {
  const address = request.url.replace(/[?#].*/, "");
  if (address.endsWith("/api/service-worker-heartbeat")) return new Response("ok"); // JupyterLite keeps this worker awake.
  if (!address.startsWith(ROOT)) return null;
  const path = decodeURI(address.slice(ROOT.length));
  if (request.method !== "GET") return /^lite\/api\/(drive|stdin)/.test(path) ? askJupyterLite(request) : null;
  const name = [path, `${path}index.html`, `${path}.html`].find((each) => Object.hasOwn(FILES, each));
  if (name) return answerFromTheCache(name, request);
  return path.startsWith("assets/") ? caches.match(address).then((reply) => reply ?? fetch(request)) : null;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
// A page sends the parts to keep (see offline.js), and is told whether that worked.
addEventListener("message", (event) => {
  const kept = clients.claim().then(() => keepParts(event.data)).then(() => true, () => false);
  event.waitUntil(kept.then((worked) => event.ports[0].postMessage(worked)));
});
