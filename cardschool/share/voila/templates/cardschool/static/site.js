"use strict";
// The plain pages: confirmations, printing, and keeping the teacher's overview up to date.
addEventListener("click", (event) => {
  const { confirm: question, print: printing } = event.target.dataset ?? {};
  if (question && !confirm(question)) event.preventDefault();
  if (printing !== undefined) print();
});

const withoutTokens = (html) => html.replace(/name="_xsrf" value="[^"]*"/g, "");
const shown = new Map();

async function refresh(part) {
  const reply = await fetch(part.dataset.from, { redirect: "error", signal: AbortSignal.timeout(8000) });
  if (!reply.ok) throw new Error(reply.statusText);
  const html = await reply.text();
  if (withoutTokens(html) === shown.get(part) || part.querySelector("button:hover, button:active")) return;
  const scrolled = [...part.querySelectorAll(".scroll")].map((grid) => [grid.id, grid.scrollLeft]);
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.innerHTML = html;
  shown.set(part, withoutTokens(html));
  for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo(left, 0);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

setInterval(async () => {
  if (document.hidden) return;
  const fresh = await Promise.all([...document.querySelectorAll("[data-from]")].map(refresh)).catch(() => false);
  document.getElementById("stale")?.toggleAttribute("hidden", !!fresh);
}, 2500);
