"use strict";
// Sizes the table on stage, so that the question, table, answers and first explanation share the screen.
addEventListener("DOMContentLoaded", () => {
  const WIDTH = 360; // A scene's, in its own units.
  const [USUAL_LEAST, LEAST_FOR_A_GRID, MOST] = [0.65, 0.72, 2.1]; // Pixels to a unit.
  const [FIRST_LINES, BUTTONS, RIM, MOST_FELT, HEADER] = [80, 56, 14, 90, 48];
  const height = (element) => element?.getBoundingClientRect().height ?? 0;
  let sized = { key: "", scale: MOST };
  let tapped = false;
  let untouched = true;
  let waiting = false;

  // The explanation is the feedback's leading paragraphs, with "The answer" among them. Small print and figures follow.
  // A button that copies a result counts too, because it is what the learner has come for.
  function explanationEnd(feedback) {
    const last = [...feedback.querySelectorAll(":scope > p:not(.cs-small-print), button[data-copy]:not(details *)")].at(-1);
    const { top, bottom } = feedback.getBoundingClientRect();
    return last ? last.getBoundingClientRect().bottom + 6 : Math.min(bottom, top + FIRST_LINES);
  }

  function fit() {
    waiting = false;
    const step = document.querySelector(".step.staged");
    const [grid, canvas] = [".cs-grid", ".cs-table canvas"].map((name) => step?.querySelector(name));
    if (!canvas) return;
    const least = grid.querySelector(".spot:nth-child(30)") ? LEAST_FOR_A_GRID : USUAL_LEAST;
    const part = (name) => height(grid.querySelector(`:scope > .cs-${name}`));
    const set = (name, pixels) => step.style.setProperty(`--${name}`, `${Math.floor(pixels * 2) / 2}px`);
    const bar = height(document.getElementById("steps"));
    const room = document.documentElement.clientHeight - bar - (step.getBoundingClientRect().top + scrollY);
    const [depth, idea, style] = [(canvas.height / canvas.width) * WIDTH, step.querySelector(".idea"), getComputedStyle(grid)];
    const feedback = grid.querySelector(".feedback");
    const wide = style.display === "grid";
    const across = wide ? parseFloat(style.gridTemplateColumns) - RIM : grid.clientWidth;
    let down = room - 2 * RIM;
    let scale = Math.max(least, Math.min(across / WIDTH, down / depth, MOST));
    let felt = (down - scale * depth) / 2;
    if (wide) {
      step.classList.remove("folded");
    } else {
      const asked = part("prompt") + part("fields") + part("answers");
      const below = Math.max(part("controls"), part("say") || !grid.querySelector(".cs-drawer") ? 0 : BUTTONS);
      const told = feedback ? explanationEnd(feedback) - grid.querySelector(".cs-say").getBoundingClientRect().top : 0;
      const folded = height(step.querySelector(".unfold")) || (steps.stepping() && idea.scrollHeight ? 32 : 0);
      const answered = folded + Math.max(FIRST_LINES, told) + Math.max(BUTTONS, below);
      const unread = steps.stepping() && !step.matches(".touched") ? idea.scrollHeight + told + below : 0;
      down = room - asked - Math.max(answered, unread);
      // While one table is on show, its cards may shrink but do not grow back: they would never keep still.
      const key = `${canvas.height} ${across} ${room} ${grid.closest(".output").id}`;
      const before = key === sized.key ? sized : { scale: MOST, felt: MOST_FELT };
      scale = Math.min(before.scale, across / WIDTH, Math.max(least, down / depth));
      const spare = room - asked - scale * depth;
      felt = Math.max(0, Math.min(before.felt, (spare - Math.max(answered, unread, idea.scrollHeight + 1.5 * FIRST_LINES + BUTTONS)) / 2));
      sized = { key, scale, felt };
      const needed = idea.scrollHeight + 2 * felt + (steps.stepping() ? told + below : FIRST_LINES + BUTTONS);
      if (needed > spare + 1 && step.matches(steps.stepping() ? ".touched:not(.unfolded)" : "*")) step.classList.add("folded");
    }
    set("table", scale * WIDTH);
    set("beside", (across - scale * WIDTH) / 2);
    set("over", grid.querySelector(".cs-charts") ? 0 : Math.max(0, felt));
    set("idea", idea.scrollHeight);
    set("bar", bar);
    // On a screen too small for all that, the page scrolls to the explanation, until the learner scrolls it themselves.
    // The result of a hand of the day is scrolled to even without a tap, because it is all that the page has to show.
    if (feedback && (tapped || (untouched && feedback.matches(".game-over:has(.cs-copy)")))) {
      const hidden = explanationEnd(feedback) + part("controls") + bar - innerHeight;
      const spare = feedback.getBoundingClientRect().top - HEADER;
      if (hidden > 1 && spare > 0) scrollBy(0, Math.min(hidden, spare));
    }
  }

  function soon() {
    if (!waiting) (waiting = true), requestAnimationFrame(fit);
  }

  addEventListener("click", ({ target }) => {
    if (target.closest(".staged .cs-grid button:is(.move, .cs-to-table)")) (tapped = true), scrollTo(0, 0);
    if (!target.matches(".unfold")) return;
    target.closest(".step").classList.replace("folded", "unfolded");
    target.closest(".step").focus({ preventScroll: true });
  }, true);
  addEventListener("keydown", ({ key, target }) => (tapped = key === "Enter" && target.matches(".cs-figure input")), true);
  for (const event of ["wheel", "pointerdown", "cardschool:step"]) addEventListener(event, () => (tapped = false), { capture: true, passive: true });
  for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, () => (untouched = false), { capture: true, passive: true });
  addEventListener("resize", soon);
  addEventListener("cardschool:step", soon);
  new MutationObserver(soon).observe(document.querySelector("main"), { childList: true, subtree: true, attributeFilter: ["height"] });
});
