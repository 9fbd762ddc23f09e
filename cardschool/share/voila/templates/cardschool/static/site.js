"use strict";
// The plain pages: confirmations, printing, restoring a backup, and keeping the teacher's pages up to date.
addEventListener("click", (event) => {
  const { confirm: question, print: printing } = event.target.dataset ?? {};
  if (question && !confirm(question)) event.preventDefault();
  if (printing !== undefined) print();
});

addEventListener("submit", (event) => {
  const question = event.target.getAttribute("action")?.endsWith("/project");
  const warning = document.querySelector("[data-round]")?.dataset.round;
  if (question && warning && !confirm(warning)) event.preventDefault();
});

const byId = (id) => document.getElementById(id);

// A backup is sent twice: first for a preview, and then with that preview's fingerprint, to restore it.
byId("restore")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [form, [file]] = [event.target, byId("backup").files];
  if (file.size > form.dataset.largest) return tell(form.dataset.tooLarge, "fault");
  const query = new URLSearchParams({ name: file.name, confirmed: event.submitter?.value ?? "" });
  const request = { method: "POST", body: file.slice(), headers: { "X-XSRFToken": form._xsrf.value } };
  setRestoreBusy(true);
  const answer = await fetch(`${form.action}?${query}`, request)
    .then((reply) => reply.json())
    .catch(() => ({ fault: form.dataset.failed }));
  setRestoreBusy(false);
  if (answer.done) {
    sessionStorage.setItem("restored", answer.done);
    return location.assign("/classes");
  }
  showRestorePreview(answer);
  if (answer.fault && !answer.sections) tell(answer.fault, "fault");
});
for (const kind of ["change", "reset"]) byId("restore")?.addEventListener(kind, () => showRestorePreview({}));

function setRestoreBusy(busy) {
  for (const control of byId("restore").elements) control.disabled = busy;
  byId("restore").querySelector("progress").hidden = !busy;
}

function showRestorePreview({ sections = [], fingerprint = "", fault }) {
  const element = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);
  const changes = byId("restore-changes");
  changes.replaceChildren();
  if (fault) changes.append(element("p", fault, { className: "fault", role: "alert" }));
  for (const { heading, lines } of sections) {
    const list = element("ul");
    list.append(...lines.map((line) => element("li", line)));
    changes.append(element("h3", heading), list);
  }
  byId("restore-confirm").value = fingerprint;
  byId("outcome").hidden = true;
  byId("restore-check").hidden = Boolean(fingerprint);
  byId("restore-preview").hidden = !fingerprint;
  if (fingerprint) byId("restore-preview").focus();
}

function tell(textContent, className) {
  Object.assign(byId("outcome"), { textContent, className, hidden: false }).scrollIntoView({ block: "center" });
}
if (byId("outcome") && sessionStorage.restored) tell(sessionStorage.restored, "done"), delete sessionStorage.restored;

// A grid scrolls sideways, so CSS cannot stick its headings to the page.
const pins = new WeakMap();
function pinHeadings() {
  const top = document.querySelector("header").getBoundingClientRect().bottom;
  for (const head of document.querySelectorAll(".grid thead")) {
    const grid = head.parentElement.getBoundingClientRect();
    const down = Math.max(0, Math.min(top - grid.top, grid.height - head.offsetHeight - 40));
    pins.get(head)?.cancel();
    pins.set(head, head.animate({ translate: `0 ${down}px` }, { fill: "forwards" }));
  }
}
addEventListener("scroll", pinHeadings);

// A section waits only while the pointer is closing in on one of its buttons, which might otherwise change its meaning.
const AIMING = 2000;
let moved = -AIMING;
for (const kind of ["pointermove", "pointerdown"]) addEventListener(kind, () => (moved = performance.now()));
const isAimedAt = (part) => part.querySelector("button:active") || (performance.now() < moved + AIMING && part.querySelector("button:hover"));
const textOf = (part) => part.outerHTML.replace(/name="_xsrf" value="[^"]*"/g, "");

function swap(old, fresh) {
  if (textOf(old) === textOf(fresh)) return true;
  if (isAimedAt(old)) return false;
  const scrolled = [...old.querySelectorAll(".scroll")].map((grid) => [grid.id, grid.scrollLeft]);
  const focused = [...old.querySelectorAll("a, button, [tabindex]")].indexOf(document.activeElement);
  old.replaceChildren(...fresh.childNodes);
  old.hidden = fresh.hidden;
  for (const [id, left] of scrolled) byId(id)?.scrollTo(left, 0);
  pinHeadings();
  old.querySelectorAll("a, button, [tabindex]")[focused]?.focus({ preventScroll: true });
  return true;
}

for (const part of document.querySelectorAll("[data-from]")) {
  follow(part.dataset.from, (html, status) => {
    if (part.id === "live" || !byId("live")) {
      byId("stale").hidden = html !== null || status === 409;
      byId("elsewhere").hidden = status !== 409;
    }
    if (html === null) return true;
    const fresh = Object.assign(part.cloneNode(), { innerHTML: html });
    const [before, after] = [part, fresh].map((each) => [...each.querySelectorAll("section")]);
    if (!before.length || before.length !== after.length) return swap(part, fresh);
    return before.map((section, number) => swap(section, after[number])).every(Boolean);
  });
}
