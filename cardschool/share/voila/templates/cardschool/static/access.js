"use strict";
// What widgets cannot say for themselves: live regions, pressed states, where the focus goes, and a wish for less motion.
addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main");
  let keyed = null; // The table that the keyboard is working, and the button that it last pressed there.
  let stilled = false;

  function set(selector, name, value) {
    for (const element of main.querySelectorAll(selector)) {
      const wanted = typeof value === "function" ? value(element) : value;
      if (element.getAttribute(name) !== wanted) element.setAttribute(name, wanted);
    }
  }

  function describe() {
    // ipycanvas puts each canvas in the tab order, and then swallows the Tab key.
    for (const canvas of main.querySelectorAll("canvas[tabindex]")) canvas.removeAttribute("tabindex");
    set("canvas", "aria-hidden", "true");
    set(".cs-prompt, .cs-say", "aria-live", "polite");
    set(".cs-prompt", "tabindex", "-1");
    set(".cs-figure input", "autocomplete", "off");
    set(".cs-whole-number input", "inputmode", "numeric");
    set(".widget-slider [role=slider]", "aria-label", (handle) => handle.closest(".widget-slider").querySelector("label").textContent);
    set("button.setting.switch", "aria-pressed", (button) => `${button.classList.contains("picked")}`);
    const still = !stilled && matchMedia("(prefers-reduced-motion: reduce)").matches && main.querySelector(".cs-still");
    if (still) (stilled = true), still.click();
  }

  // A move often takes its own button away. The focus waits at the question, and goes on to the next move there is.
  function keepFocus() {
    if (!keyed) return;
    const { table, button } = keyed;
    const prompt = table.querySelector(".cs-prompt");
    const now = document.activeElement;
    if (now !== document.body && now !== prompt && !now.disabled) return;
    const next = button.isConnected && !button.disabled ? button : table.querySelector("button.move:enabled") ?? prompt;
    if (next !== now) next.focus({ preventScroll: next === prompt });
  }

  main.addEventListener("focusin", ({ target }) => {
    const table = target.closest(".cs-grid");
    if (target.matches("button") && table && target.matches(":focus-visible")) keyed = { table, button: target };
    else if (!target.matches(".cs-prompt")) keyed = null;
  });
  addEventListener("pointerdown", () => (keyed = null), true);
  // A typed answer is sent when its line loses the focus, which in Safari a button does not take.
  addEventListener("click", ({ target }) => target.matches("button") && main.querySelector(".cs-figure input:focus")?.blur(), true);
  addEventListener("keydown", (event) => event.key === "Tab" && (keyed = null), true);
  addEventListener("keydown", (event) => event.key === "Escape" && document.querySelector("header details").removeAttribute("open"));
  main.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches(".cs-figure input")) keyed = { table: target.closest(".cs-grid"), button: target };
  });
  document.querySelector("header details").addEventListener("focusout", ({ currentTarget, relatedTarget }) => {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) currentTarget.open = false;
  });
  document.getElementById("print")?.addEventListener("click", () => drawing.whenPainted().then(() => print()));
  main.addEventListener("click", ({ target }) => target.matches("[data-print]") && print());
  main.addEventListener("click", ({ target }) => {
    if (!target.matches(".cs-print-card")) return;
    document.documentElement.classList.add("printing-card");
    print();
  });
  addEventListener("afterprint", () => document.documentElement.classList.remove("printing-card"));
  new MutationObserver(() => (describe(), keepFocus())).observe(main, {
    childList: true,
    subtree: true,
    attributeFilter: ["class", "disabled"],
  });
});
