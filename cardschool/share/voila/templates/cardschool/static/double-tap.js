"use strict";
// Makes a double tap count once. The web app's pages load this script, and in JupyterLab each panel carries it (widgets/ui/display.py).
// It runs in the browser because only the browser knows when and where a tap was made: a busy kernel gets two taps at once.
(() => {
  const root = document.documentElement;
  if (root.dataset.guardsTaps) return;
  root.dataset.guardsTaps = "yes";

  const DOUBLE_TAP = 350; // Milliseconds.
  const WOBBLE = 12; // Pixels by which a finger may miss its first spot.
  const BUTTONS = ".cs-panel button, html.cardschool button, html.cardschool summary";
  let last = { time: -Infinity, button: null };

  // For a moment, a clear cover lies where the button was. It takes the second tap, whatever has appeared under it,
  // even a link. The rest of the page is not covered, so a quick tap on a different answer still counts.
  function cover(button, { clientX: x, clientY: y }) {
    const box = button.getBoundingClientRect();
    const [left, top] = [Math.min(box.left, x - WOBBLE), Math.min(box.top, y - WOBBLE)];
    const [width, height] = [Math.max(box.right, x + WOBBLE) - left, Math.max(box.bottom, y + WOBBLE) - top];
    const sheet = Object.assign(document.createElement("div"), { className: "cs-tap-cover" });
    sheet.style.cssText = `position: fixed; z-index: 2147483647; left: ${left}px; top: ${top}px; width: ${width}px;
      height: ${height}px; cursor: pointer; touch-action: manipulation; -webkit-tap-highlight-color: transparent`;
    sheet.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays, and no text is selected.
    sheet.addEventListener("click", (event) => event.stopPropagation());
    document.body.append(sheet);
    setTimeout(() => sheet.remove(), DOUBLE_TAP);
  }

  // A key or a screen reader has no spot to cover. The focus moves on by itself after a move, so a second press
  // would land on the next question's button.
  function isSecondPress(event, button) {
    return event.timeStamp - last.time < DOUBLE_TAP && (button === last.button || (event.isTrusted && !!button.closest(".cs-panel")));
  }

  // In JupyterLab this runs as an element's handler, where a bare `addEventListener` would mean that element's own.
  window.addEventListener("click", (event) => {
    const button = event.target.closest?.(BUTTONS);
    if (!button) return;
    if (event.detail > 0) cover(button, event);
    else if (isSecondPress(event, button)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    if (button.checkVisibility?.() ?? true) last = { time: event.timeStamp, button };
  }, true);

  window.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = { time: -Infinity, button: null }; // Such as Tab, which is deliberate.
    else if (event.repeat && event.target.matches(BUTTONS)) event.preventDefault();
    else if (event.key === "Enter" && event.target.matches(".cs-panel input")) last = { time: event.timeStamp, button: null };
  }, true);
})();
