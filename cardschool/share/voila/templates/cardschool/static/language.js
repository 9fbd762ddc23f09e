"use strict";
// The language switch remembers the choice, and keeps the page's arguments and the reader's place.
addEventListener("click", (event) => {
  const link = event.target.closest?.("a.language");
  if (!link) return;
  document.cookie = `cardschool_language=${link.lang}; path=/; max-age=${400 * 86400}; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
  const passed = [...document.querySelectorAll(".prose[id]")].filter((part) => part.getBoundingClientRect().top < innerHeight / 2);
  link.search = location.search;
  if (passed.length > 1 && scrollY) link.hash = passed.at(-1).id;
});

// Tables grow as they load, and would push that place off the screen.
addEventListener("DOMContentLoaded", () => {
  const place = document.getElementById(location.hash.slice(1));
  if (!place?.matches(".prose")) return;
  const holding = new ResizeObserver(() => place.scrollIntoView());
  holding.observe(document.querySelector("main"));
  for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => holding.disconnect(), { passive: true });
});
