// Starts Python, and gives it turns (see widgets/hosts/browser_kernel.py). A turn's writes are stored before the page hears of it.
import { rows } from "./rows.js";

const RETRY = 3;
const fail = (error) => postMessage({ failed: `${error}` });
const events = [];
let [kernel, exchange, timer, busy] = [null, null, 0, false];

// Pyodide fetches its own files, so the bytes are counted here, as each comes in.
function countBytes(total) {
  const fetchIt = self.fetch;
  let [bytes, told] = [0, 0];
  self.fetch = async (...request) => {
    const reply = await fetchIt(...request).catch((error) => (fail(error), Promise.reject(error)));
    if (!reply.ok) fail(`${reply.url}: ${reply.status}`);
    const write = ({ length }) => (bytes += length) - told > total / 100 && postMessage({ fetched: (told = bytes) / total });
    reply.clone().body.pipeTo(new WritableStream({ write })).catch(fail);
    return reply;
  };
}

async function pack(url) {
  const bytes = new Uint8Array(await new Response((await fetch(url)).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))).map(([name, size]) => [`/cardschool/${name}`, bytes.subarray(at, (at += size))]);
}

async function start({ root, places, bytes }) {
  if (bytes) countBytes(bytes);
  exchange = rows(`cardschool ${new URL(root).pathname}`);
  const packs = Promise.all(["libraries", "course"].map((name) => pack(`${root}${places[name]}${name}.pack`)));
  const { loadPyodide } = await import(`${root}${places.pyodide}pyodide.mjs`);
  const python = await loadPyodide({ env: { CARDSCHOOL_RUNTIME: "cardschool.runtime.browser", PYTHONPATH: "/cardschool", JUPYTER_WIDGETS_ECHO: "0" } });
  for (const [path, content] of (await packs).flat()) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
  postMessage({ fetched: 1 });
  kernel = python.runPython("import gc, importlib; gc.disable(); importlib.invalidate_caches(); from widgets.hosts.browser_kernel import Tab; gc.freeze(); gc.enable(); Tab()");
  await work();
}

async function work() {
  if (busy || !kernel || !events.length) return;
  clearTimeout(timer);
  busy = true;
  let [reply, trouble] = [null, ""];
  while (events.length) {
    const event = events.shift();
    trouble = await exchange((news, unstored) => (reply = JSON.parse(kernel.turn(JSON.stringify({ ...event, rows: news, unstored })))).rows);
    postMessage({ visit: reply.visit, messages: reply.messages, turned: event.number, trouble, wrote: Object.keys(reply.rows).length > 0 });
  }
  busy = false;
  const wake = Math.min(reply.wake ?? Infinity, trouble ? RETRY : Infinity);
  const thinks = reply.think !== null && reply.think < wake;
  if (thinks || wake < Infinity) timer = setTimeout(() => (thinks && kernel.think(), hear({})), 1000 * (thinks ? reply.think : wake));
}

function hear(event) {
  events.push(event);
  work().catch(fail);
}

onmessage = ({ data }) => (data.start ? start(data.start).catch(fail) : hear(data));
