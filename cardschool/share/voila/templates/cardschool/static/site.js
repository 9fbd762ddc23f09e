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

byId("restore")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const [[file], button, bar] = [byId("backup").files, form.querySelector("button"), form.querySelector("progress")];
  if (file.size > form.dataset.largest) return tell(form.dataset.tooLarge, "fault");
  [button.disabled, bar.hidden] = [true, false];
  const request = { method: "POST", body: file.slice(), headers: { "X-XSRFToken": form._xsrf.value } };
  const reply = await fetch(`${form.action}?name=${encodeURIComponent(file.name)}`, request).catch(() => null);
  const told = reply?.headers.get("Content-Type").startsWith("text/plain") ? await reply.text() : form.dataset.failed;
  [button.disabled, bar.hidden] = [false, true];
  if (!reply?.ok) return tell(told, "fault");
  sessionStorage.setItem("restored", told);
  location.assign("/classes");
});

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
