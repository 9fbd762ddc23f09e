// The page around JupyterLite. It alone reaches the learner's record, and takes nothing from the frame but a lab's cells
// and the names of checks. Served, the frame is sandboxed. On the static site it keeps its own files.
const plan = JSON.parse(document.getElementById("plan").textContent);
const { labs, words, server } = plan;
const [frame, $] = [document.querySelector("iframe"), (id) => document.getElementById(id)];
const [SOON, AGAIN, TO_START] = [400, 3000, 180_000]; // Milliseconds.
const LARGEST_ON_LEAVING = 20_000; // Characters. A browser refuses a long request that is to outlive its page.
const waiting = { work: {}, passed: [] };
let [path, timer, sending] = [plan.path, 0, false];

const say = (name) => ($("status").textContent = words[name]);
const tell = (message) => frame.contentWindow.postMessage(message, "*");
const isWaiting = () => Object.keys(waiting.work).length + waiting.passed.length > 0;

async function ask(route, content = {}) {
  const body = JSON.stringify({ ...content, who: server.who, language: document.documentElement.lang });
  const headers = { "X-XSRFToken": server.xsrf };
  const reply = await fetch(`/labs/${route}`, { method: "POST", body, headers, keepalive: route === "save" && body.length < LARGEST_ON_LEAVING });
  if (!reply.ok) throw Object.assign(new Error(await reply.text()), { status: reply.status });
  return reply.json();
}

async function keepHere({ passed }) {
  const { rows } = await import("./rows.js");
  const record = (name, number) => {
    const at = new Date(Date.now() + number).toISOString().replace("Z", "000+00:00");
    return [`lessons/${at}`, JSON.stringify({ at, imported: false, name: `check/${name}` })];
  };
  const trouble = await rows(`cardschool ${new URL(plan.root, location).pathname}`)((all) => {
    const known = Object.keys(all).filter((key) => key.startsWith("lessons/")).map((key) => JSON.parse(all[key])?.name);
    const news = passed.filter((name) => !known.includes(`check/${name}`)).map(record);
    return Object.fromEntries([...news, ...(all["format/version"] ? [] : [["format/version", "1"]])]);
  });
  if (trouble) throw new Error(trouble);
}

async function send() {
  if (sending || !isWaiting()) return;
  const sent = { work: { ...waiting.work }, passed: [...waiting.passed] };
  let delay = SOON;
  sending = true;
  try {
    await (server ? ask("save", sent) : keepHere(sent));
    for (const name in sent.work) if (waiting.work[name] === sent.work[name]) delete waiting.work[name];
    waiting.passed = waiting.passed.filter((name) => !sent.passed.includes(name));
    $("trouble").textContent = "";
    if (sent.passed.length) say("passed");
  } catch ({ status }) {
    $("trouble").textContent = words[status === 403 ? "elsewhere" : "unsaved"];
    delay = AGAIN;
  }
  sending = false;
  soon(delay);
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
    const saved = server ? await ask("work").catch(() => fail(words.failed)) : null;
    if (saved !== undefined) tell({ open: path, labs, saved });
  },
  state({ state }) {
    if (state !== "starting") clearTimeout(giveUp);
    for (const button of document.querySelectorAll("#bar button")) button.disabled = state === "starting";
    $("bar").classList.toggle("busy", state === "running");
    if (["running", "ready", "stopped", "flooded", "starting"].includes(state)) say(state);
  },
  shown({ lab }) {
    if (!Object.hasOwn(labs, lab)) return server && ($("trouble").textContent = words.not_a_lab);
    if (!isWaiting()) $("trouble").textContent = "";
    for (const link of document.querySelectorAll("a[lang]")) link.href = new URL(labs[lab].href, link.href);
    history.replaceState(null, "", labs[(path = lab)].href);
    document.title = `${(document.querySelector("h1").textContent = labs[lab].title)} · Cardschool`;
  },
  changed({ lab, cells }) {
    if (server && Object.hasOwn(labs, lab)) (waiting.work[lab] = cells), soon();
  },
  passed({ check }) {
    if (Object.values(labs).some(({ checks }) => checks.includes(check))) waiting.passed.push(check), soon();
  },
};

let giveUp;
addEventListener("message", ({ source, data }) => source === frame.contentWindow && Object.hasOwn(HEARD, data?.kind) && HEARD[data.kind](data));
addEventListener("pagehide", () => ((sending = false), send()));
addEventListener("beforeunload", (event) => $("trouble").textContent && isWaiting() && event.preventDefault());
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
  }
  say("starting");
  giveUp = setTimeout(() => fail(words.failed), TO_START);
  frame.src = `${plan.lite}lab/index.html`;
} catch ({ status, message }) {
  fail(status === 503 ? message : words.failed);
}
