"use strict";
// Copying a link or a result, and making sure of the reader's day.
(() => {
  // Over plain http, as on a school's network, a browser has only the old way.
  function copyBySelecting(button) {
    const box = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
    box.style = "position: fixed; top: 0; opacity: 0; font-size: 16px";
    document.body.append(box);
    box.select();
    box.setSelectionRange(0, box.value.length);
    const copied = document.execCommand("copy");
    box.remove();
    button.focus({ preventScroll: true });
    return copied;
  }

  addEventListener("click", async ({ target }) => {
    const button = target.closest?.("button[data-copy]");
    if (!button) return;
    const written = navigator.clipboard?.writeText(button.dataset.copy).then(() => true, () => false);
    const copied = (written && (await written)) || copyBySelecting(button);
    button.nextElementSibling.textContent = copied ? button.dataset.done : button.dataset.failed;
  });

  // The zone's cookie is set by the first page that is opened, too late for that page itself.
  addEventListener("DOMContentLoaded", () => {
    if (document.body.dataset.kind !== "daily") return;
    new MutationObserver(() => {
      const guess = document.querySelector("[data-guessed-day]")?.dataset.guessedDay;
      if (!guess || guess === new Date().toLocaleDateString("sv") || sessionStorage.getItem("day") === guess) return;
      sessionStorage.setItem("day", guess);
      location.reload();
    }).observe(document.querySelector("main"), { childList: true, subtree: true });
  });
})();
