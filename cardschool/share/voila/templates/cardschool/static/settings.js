"use strict";
// The Settings button: it says whether it is open, keeps what it opens in sight, and closes on Escape.
addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main");
  let scrolling = null;
  addEventListener("click", () => clearTimeout(scrolling), true); // A later tap decides where the page goes.

  new MutationObserver(() => {
    for (const opener of main.querySelectorAll(".cs-opener")) {
      const [was, open] = [opener.getAttribute("aria-expanded"), opener.classList.contains("open")];
      if (was === `${open}`) continue;
      opener.setAttribute("aria-expanded", open);
      const wanted = opener.closest(open ? ".cs-settings" : ".cs-grid");
      if (was) scrolling = setTimeout(() => wanted?.scrollIntoView({ block: "nearest" }), 120); // Once its buttons are there.
    }
  }).observe(main, { childList: true, subtree: true, attributeFilter: ["class"] });

  addEventListener("keydown", ({ key }) => {
    const opener = key === "Escape" && main.querySelector(".cs-opener.open, .cs-grid:has(.cs-past) .cs-bar .picked");
    if (opener) opener.focus({ preventScroll: true }), opener.click();
  });
});
