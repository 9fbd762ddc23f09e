// Gives Python its turns (see widgets/hosts/browser_kernel.py). A turn's writes are stored before the page hears of it.
import { Packs } from "./packs.js";
import { startKernel } from "./python.js";
import { rows } from "./rows.js";

const RETRY = 3; // Seconds before writes that the browser refused are tried again.
const PROGRESS = /^(attempts|lessons|games)\//; // The rows that a learner would be sorry to lose.
const fail = (error) => postMessage({ failed: `${error.message ?? error}` });
const events = [];
let [kernel, packs, exchange, timer] = [null, null, null, 0];
let [busy, hasProgress] = [false, false];

// Pyodide fetches its own files, and never says if one fails. So every download is watched here until Python has started.
// With a `total` of bytes to expect, the page is told how far they have come.
function watchDownloads(total) {
  const fetchIt = self.fetch;
  let [bytes, told] = [0, 0];
  function write({ length }) {
    bytes += length;
    if (bytes - told < total / 100) return;
    told = bytes;
    postMessage({ fetched: Math.min(bytes / total, 0.99) });
  }
  self.fetch = async (...request) => {
    const reply = await fetchIt(...request).catch((error) => (fail(error), Promise.reject(error)));
    if (!reply.ok) fail(`${reply.url}: ${reply.status}`);
    if (total) reply.clone().body.pipeTo(new WritableStream({ write })).catch(fail);
    return reply;
  };
  return () => (self.fetch = fetchIt);
}

async function start(plan) {
  const stopWatching = watchDownloads(plan.bytes);
  exchange = rows(`cardschool ${new URL(plan.root).pathname}`);
  packs = new Packs(plan, fail);
  kernel = await startKernel(plan, packs, () => postMessage({ fetched: 1 }));
  stopWatching();
  await work();
}

async function takeTurn(event) {
  let reply = null;
  const trouble = await exchange((news, unstored) => {
    reply = JSON.parse(kernel.turn(JSON.stringify({ ...event, rows: news, unstored })));
    hasProgress ||= Object.keys({ ...news, ...reply.rows }).some((key) => PROGRESS.test(key));
    return reply.rows;
  });
  const wrote = Object.keys(reply.rows).length > 0;
  postMessage({ visit: reply.visit, messages: reply.messages, turned: event.number, trouble, wrote, hasProgress });
  return { ...reply, trouble };
}

// Background work is done a little at a time. Between two parts of it, any tap that has come is answered first.
function think(wakeAt) {
  try {
    const hasPaused = kernel.think();
    if (hasPaused && performance.now() < wakeAt) timer = setTimeout(think, 0, wakeAt);
    else hear({});
  } catch (error) {
    fail(error);
  }
}

async function work() {
  if (busy || !kernel || !events.length) return;
  clearTimeout(timer);
  busy = true;
  let reply = null;
  while (events.length) reply = await takeTurn(events.shift());
  busy = false;
  const wake = Math.min(reply.wake ?? Infinity, reply.trouble ? RETRY : Infinity);
  if (reply.think !== null && reply.think < wake) timer = setTimeout(think, 1000 * reply.think, performance.now() + 1000 * wake);
  else if (wake < Infinity) timer = setTimeout(hear, 1000 * wake, {});
}

function hear(event) {
  events.push(event);
  work().catch(fail);
}

onmessage = ({ data }) => {
  if (data.start) start(data.start).catch(fail);
  else if (data.fetchTheRest) packs.fetchTheRest().then(() => postMessage({ hasEveryPack: true }));
  else hear(data);
};
