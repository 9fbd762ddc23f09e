"use strict";
// The plain pages: confirmations, printing, and keeping the teacher's overview up to date.
addEventListener("click", (event) => {
  const { confirm: question, print: printing } = event.target.dataset ?? {};
  if (question && !confirm(question)) event.preventDefault();
  if (printing !== undefined) print();
});

const withoutTokens = (html) => html.replace(/name="_xsrf" value="[^"]*"/g, "");

for (const part of document.querySelectorAll("[data-from]")) {
  let shown = "";
  follow(part.dataset.from, (html) => {
    document.getElementById("stale")?.toggleAttribute("hidden", html !== null);
    if (html === null || withoutTokens(html) === shown) return true;
    if (part.querySelector("button:hover, button:active")) return false;
    const scrolled = [...part.querySelectorAll(".scroll")].map((grid) => [grid.id, grid.scrollLeft]);
    const focused = part.contains(document.activeElement) && document.activeElement.id;
    part.innerHTML = html;
    shown = withoutTokens(html);
    for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo(left, 0);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
}
