"use strict";
// A lesson, one step at a time or all on one page. The address names the step, by a cell in it.
var steps = (() => {
  const ENDS = ".does-another, .does-play-again, .does-next-deal, .does-next-round, .does-call-again, .does-start-again";
  const root = document.documentElement;
  const isLesson = root.classList.contains("lesson");
  const view = new URLSearchParams(location.search).get("view") ?? document.cookie.match(/\bcardschool_view=(\w+)/)?.[1];
  const all = () => [...document.querySelectorAll(".step")];
  const stepping = () => root.classList.contains("stepping");
  const named = () => document.getElementById(location.hash.slice(1))?.closest(".step");
  const changed = () => dispatchEvent(new Event("cardschool:step"));
  const asked = (step) => step.querySelector(".cs-prompt .widget-html-content")?.lastChild?.textContent ?? "";
  let current = null;

  function show(step) {
    current = step;
    for (const each of all()) each.classList.toggle("staged", stepping() && each === step);
    root.classList.remove("seeking");
    describe();
    changed();
  }

  const addressOf = (step) => `${location.search}#${step.querySelector("[id]")?.id ?? ""}`;

  function arriveAt(step) {
    show(step);
    scrollTo(0, 0);
    step.focus({ preventScroll: true });
  }

  // Going on adds to the browser's history, so that the browser's Back goes back one step.
  function goOn() {
    const step = all()[all().indexOf(current) + 1];
    if (!step) return;
    history.pushState({ cameByNext: true }, "", addressOf(step));
    arriveAt(step);
  }

  // The page's own Back takes away what going on added, so the two kinds of Back agree.
  function goBack() {
    const step = all()[all().indexOf(current) - 1];
    if (!step) return;
    if (history.state?.cameByNext) history.back();
    else history.replaceState(null, "", addressOf(step));
    arriveAt(step);
  }

  function followTheAddress() {
    const step = location.hash ? named() : all()[0];
    if (stepping() && step && step !== current) arriveAt(step);
  }

  function describe() {
    const [bar, next, place] = [document.querySelector("#steps [role=progressbar]"), document.getElementById("next"), all().indexOf(current)];
    const answered = document.querySelector("[data-answered]")?.dataset.answered.split(" ") ?? [];
    bar.ariaValueNow = place + 1;
    bar.ariaValueText = current.ariaLabel;
    all().forEach((step, number) => {
      const done = step.matches(".asks") ? answered.some((id) => step.contains(document.getElementById(id))) : number < place;
      bar.children[number].className = `${done ? "done" : ""} ${number === place ? "here" : ""}`;
    });
    document.getElementById("back").disabled = place === 0;
    // There is one way onward at a time. While the table has its own, Next is only a way to skip the table.
    const guiding = !!current.querySelector(".cs-guided") && !isDone(current);
    const label = guiding ? next.dataset.skip : next.dataset.next;
    if (next.textContent !== label) next.textContent = label;
    next.hidden = current === all().at(-1) || !!current.querySelector(".does-go-on");
    next.classList.toggle("skips", guiding);
    next.classList.toggle("move", !!document.querySelector(".cs-panel"));
    next.classList.toggle("ready", isDone(current));
  }

  // Next is the button to press once the table has no more to ask. One that only repeats its question is done when tried.
  function isDone(step) {
    if (!step.querySelector(".output") || step.querySelector(`.cs-sheet, ${ENDS}`)) return true;
    return step.matches(":not(.asks, :has(button.control, .cs-guided))") && step.dataset.firstAsked === asked(step);
  }

  function choose(whole) {
    const step = stepping() ? current : (document.getElementById(readersPlace())?.closest(".step") ?? all()[0]);
    const address = new URL(location);
    address.searchParams.delete("view");
    address.hash = step.querySelector("[id]")?.id ?? "";
    history.replaceState(null, "", address);
    remember("view", whole ? "page" : "steps");
    root.classList.toggle("stepping", !whole);
    arriveAt(step);
    if (whole && step !== all()[0]) holdInView(step);
  }

  function begin() {
    const on = (id, action) => document.getElementById(id).addEventListener("click", action);
    on("back", goBack);
    on("next", goOn);
    on("one-page", () => choose(true));
    on("step-by-step", () => choose(false));
    addEventListener("hashchange", followTheAddress);
    addEventListener("click", ({ target }) => {
      const step = target.closest(".cs-grid button")?.closest(".step");
      if (step) (step.dataset.firstAsked ??= asked(step)), step.classList.add("touched");
    }, true);
    addEventListener("keydown", (event) => {
      if (!stepping() || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      root.classList.remove("stepping");
      show(current);
      document.getElementById("print").click();
    });
    new MutationObserver(describe).observe(document.querySelector("main"), { childList: true, subtree: true, attributeFilter: ["class"] });
    show(named() ?? all()[0]);
    if (stepping()) addEventListener("load", () => scrollTo(0, 0));
  }

  if (isLesson) {
    root.classList.toggle("stepping", view !== "page");
    root.classList.toggle("seeking", view !== "page" && !!location.hash);
    addEventListener("DOMContentLoaded", () => all().length && begin());
  }

  return { stepping };
})();
