"use strict";
// The plain pages: confirmations, printing, and keeping the teacher's overview up to date.
addEventListener("click", (event) => {
  const { confirm: question, print: printing } = event.target.dataset ?? {};
  if (question && !confirm(question)) event.preventDefault();
  if (printing !== undefined) print();
});

const live = document.getElementById("live");
const withoutTokens = (html) => html.replace(/name="_xsrf" value="[^"]*"/g, "");
let shown = "";

async function refresh() {
  const reply = await fetch(live.dataset.from, { redirect: "error", signal: AbortSignal.timeout(8000) });
  if (!reply.ok) throw new Error(reply.statusText);
  const html = await reply.text();
  if (withoutTokens(html) === shown || live.querySelector("button:hover, button:active")) return;
  const scrolled = [...live.querySelectorAll(".scroll")].map((grid) => [grid.id, grid.scrollLeft]);
  const focused = live.contains(document.activeElement) && document.activeElement.id;
  live.innerHTML = html;
  shown = withoutTokens(html);
  for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo(left, 0);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

if (live) {
  setInterval(async () => {
    if (!document.hidden) document.getElementById("stale").hidden = await refresh().then(() => true, () => false);
  }, 2500);
}
