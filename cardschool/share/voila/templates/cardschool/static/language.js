"use strict";
function remember(name, value) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `cardschool_${name}=${value}; path=/; max-age=${400 * 86400}; samesite=lax${secure}`;
}
remember("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

function readersPlace() {
  if (document.body.matches(".site")) return "";
  if (steps.stepping()) return location.hash.slice(1);
  const passed = [...document.querySelectorAll(".prose[id], .output[id]")].filter((part) => part.getBoundingClientRect().top < innerHeight / 2);
  return passed.length > 1 && scrollY ? passed.at(-1).id : "";
}

// The language switch remembers the choice, and keeps the page's arguments and the reader's place. So does a reload.
addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, readersPlace()));
addEventListener("click", (event) => {
  const link = event.target.closest?.("a.language");
  if (!link) return;
  remember("language", link.lang);
  link.search = location.search;
  link.hash = readersPlace();
});

// Tables grow as they load, and would push that place off the screen.
function holdInView(place) {
  const holding = new ResizeObserver(() => place.scrollIntoView());
  holding.observe(document.querySelector("main"));
  for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => holding.disconnect(), { passive: true });
}

addEventListener("DOMContentLoaded", () => {
  const back = (window.arrival ?? performance.getEntriesByType("navigation")[0]?.type) !== "navigate";
  const place = document.getElementById((back ? sessionStorage.getItem(location.pathname) : null) ?? location.hash.slice(1));
  if (place?.matches(".prose, .output") && !steps.stepping() && !place.closest(".staged")) holdInView(place);
});
