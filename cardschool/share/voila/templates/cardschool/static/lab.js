// The page around JupyterLite. It alone reaches the learner's record, and takes nothing from the frame but a lab's cells,
// the names of checks, and requests for JupyterLite's own files. Served, the frame is sandboxed.
// On the static site it also keeps files of its own.
const plan = JSON.parse(document.getElementById("plan").textContent);
const { labs, words, server } = plan;
const [frame, $] = [document.querySelector("iframe"), (id) => document.getElementById(id)];
const [SOON, AGAIN, TO_START] = [400, 3000, 180_000]; // Milliseconds.
const LARGEST_ON_LEAVING = 60_000; // Bytes. A browser refuses a long request that is to outlive its page.
const waiting = { work: {}, passed: [] };
const basedOn = {}; // For each lab, the cells that this page last read or saved. Every save says what it was based on.
let [path, timer, sending] = [plan.path, 0, false];
let [notice, unsaved] = ["", false]; // What the last save said, and whether it left code unsaved.

const say = (name) => ($("status").textContent = words[name]);
const isWaiting = () => Object.keys(waiting.work).length + waiting.passed.length > 0;
const asGiven = (lab) => labs[lab].notebook.cells.map(({ cell_type, source }) => ({ cell_type, source: [source].flat().join("") }));

// This must not return what it calls. Safari would make that a tail call, and then name the frame itself as the sender.
function tell(message) {
  frame.contentWindow.postMessage(message, "*");
}

async function ask(route, content = {}) {
  const body = JSON.stringify({ ...content, who: server.who, language: document.documentElement.lang });
  const headers = { "X-XSRFToken": server.xsrf };
  const keepalive = route === "save" && new Blob([body]).size < LARGEST_ON_LEAVING;
  const reply = await fetch(`/labs/${route}`, { method: "POST", body, headers, keepalive });
  if (!reply.ok) throw Object.assign(new Error(await reply.text()), { status: reply.status });
  return reply.json();
}

// Both have `read()`, which gives the saved cells by lab, and `save({work, passed})`. That throws if it should be tried
// again. Otherwise it may return a `notice` to show, and the labs that were not saved: `stale` or `refused`.
const record = server
  ? { read: () => ask("work"), save: (changes) => ask("save", changes) }
  : (await import("./lab-rows.js")).inThisBrowser(plan, asGiven);

const offline = server ? null : await import("./offline.js");
const siteRoot = new URL(plan.root ?? "/", location).href;
let keeping = null;

// On the static site, the labs and the rest of the course are kept for offline use once the first lab is running.
async function keepOffline() {
  document.documentElement.dataset.offline = await offline.keepOffline(siteRoot, ["labs", "course"]);
}

// A browser caches nothing for a sandboxed frame, so this page fetches JupyterLite's files for it (see lite-files.js).
async function fetchForTheFrame(url, port) {
  const isJupyterLites = new URL(url).href.startsWith(new URL(plan.lite, location).href);
  if (!isJupyterLites) return port.postMessage({ status: 403 });
  const reply = await fetch(url, { credentials: "omit", redirect: "error" });
  const bytes = await reply.arrayBuffer();
  port.postMessage({ status: reply.status, type: reply.headers.get("Content-Type"), bytes }, [bytes]);
}

async function send() {
  if (sending || !isWaiting()) return;
  const edits = Object.entries(waiting.work).map(([lab, after]) => [lab, { before: basedOn[lab], after }]);
  const sent = { work: Object.fromEntries(edits), passed: [...waiting.passed] };
  let delay = SOON;
  sending = true;
  try {
    const { stale = [], refused = [], ...reply } = await record.save(sent);
    for (const [lab, { after }] of edits) {
      if (!stale.includes(lab) && !refused.includes(lab)) basedOn[lab] = after;
      if (waiting.work[lab] === after) delete waiting.work[lab];
      if (stale.includes(lab)) offerToReplace(lab, after);
    }
    waiting.passed = waiting.passed.filter((name) => !sent.passed.includes(name));
    if (edits.length) [notice, unsaved] = [stale.length ? words.stale : reply.notice, stale.length + refused.length > 0];
    $("keep").hidden = notice !== words.stale;
    $("trouble").textContent = notice;
    if (sent.passed.length) say("passed");
  } catch ({ status }) {
    $("trouble").textContent = words[status === 403 ? "elsewhere" : "unsaved"];
    delay = AGAIN;
  }
  sending = false;
  soon(delay);
}

function offerToReplace(lab, cells) {
  $("keep").onclick = async () => {
    basedOn[lab] = (await record.read())[lab] ?? asGiven(lab);
    waiting.work[lab] ??= cells;
    send();
  };
}

function soon(delay = SOON) {
  timer ||= setTimeout(() => ((timer = 0), send()), delay);
}

function fail(text) {
  $("status").textContent = text;
  $("read")?.removeAttribute("hidden");
}

const HEARD = {
  // Saved work is fetched only now, so that what the last page sent as it closed has arrived.
  async loaded() {
    const saved = await record.read().catch(() => fail(words.unread));
    if (saved === undefined) return;
    for (const lab in labs) basedOn[lab] = saved[lab] ?? asGiven(lab);
    tell({ open: path, labs, saved, lastSavedHere: await record.lastSavedHere?.() });
  },
  state({ state }) {
    if (state !== "starting") clearTimeout(giveUp);
    if (state !== "starting" && offline) keeping ??= keepOffline();
    for (const button of document.querySelectorAll("#bar button")) button.disabled = state === "starting";
    $("bar").classList.toggle("busy", state === "running");
    if (["running", "ready", "stopped", "flooded", "starting"].includes(state)) say(state);
  },
  shown({ lab }) {
    if (!Object.hasOwn(labs, lab)) return server && ($("trouble").textContent = words.not_a_lab);
    if (!isWaiting()) $("trouble").textContent = notice;
    for (const link of document.querySelectorAll("a[lang]")) link.href = new URL(labs[lab].href, link.href);
    history.replaceState(null, "", labs[(path = lab)].href);
    document.title = `${(document.querySelector("h1").textContent = labs[lab].title)} · Cardschool`;
  },
  changed({ lab, cells }) {
    if (Object.hasOwn(labs, lab)) (waiting.work[lab] = cells), soon();
  },
  fetch({ url }, [port]) {
    fetchForTheFrame(url, port).catch(() => port.postMessage({ status: 502 }));
  },
  passed({ check }) {
    if (Object.values(labs).some(({ checks }) => checks.includes(check))) waiting.passed.push(check), soon();
  },
};

let giveUp;
addEventListener("message", ({ source, data, ports }) => source === frame.contentWindow && Object.hasOwn(HEARD, data?.kind) && HEARD[data.kind](data, ports));
addEventListener("pagehide", () => ((sending = false), send()));
addEventListener("beforeunload", (event) => (unsaved || ($("trouble").textContent && isWaiting())) && event.preventDefault());
$("run").onclick = () => tell({ run: true });
$("stop").onclick = () => tell({ stop: true });
$("reset").onclick = () => confirm(words.sure) && tell({ reset: path });

try {
  if (server) {
    const slow = setTimeout(() => fail(words.preparing), 3000);
    try {
      while (!(await ask("ready")).ready);
    } finally {
      clearTimeout(slow);
    }
    $("read").hidden = true;
  } else {
    await offline.prepareForALab(siteRoot);
  }
  say("starting");
  giveUp = setTimeout(() => fail(words.failed), TO_START);
  frame.src = `${plan.lite}lab/index.html`;
} catch ({ status, message }) {
  fail(status === 503 ? message : words.failed);
}
