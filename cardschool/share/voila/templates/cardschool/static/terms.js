"use strict";
// Any term of the game can be tapped for its meaning. The text is not touched, as widgets own it and screen readers
// would read it out again: terms are underlined by a highlight, and the menu lists them for the keyboard.
addEventListener("DOMContentLoaded", () => {
  const terms = JSON.parse(document.getElementById("terms")?.textContent ?? "[]");
  if (!terms.length) return;
  const BLOCKS = ".prose, .cs-prompt, .feedback, .cs-method";
  const [main, sheet] = [document.querySelector("main"), document.getElementById("meaning")];
  const finder = new RegExp(`(^|[^A-Za-zÀ-ÿ])(?:${terms.map(({ pattern }) => `(${pattern})`).join("|")})(?![A-Za-zÀ-ÿ])`, "gi");
  let waiting = false;

  function* uses(block) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest("a, button, summary, code, h1, table, mjx-container, .cs-unseen")) continue;
      for (const found of node.data.matchAll(finder)) {
        const range = new Range();
        range.setStart(node, found.index + found[1].length);
        range.setEnd(node, found.index + found[0].length);
        yield { term: terms[found.slice(2).findIndex(Boolean)], range };
      }
    }
  }

  const shown = () => [...main.querySelectorAll(BLOCKS)].filter((block) => block.offsetParent);
  const firsts = (found) => [...new Map(found.reverse().map((use) => [use.term, use])).values()];

  // Underline each term once in a block, unless its lesson is behind the learner. It can still be tapped then.
  function underline() {
    waiting = false;
    const finished = JSON.parse(main.querySelector("[data-finished-lessons]")?.dataset.finishedLessons ?? "[]");
    const isNew = ({ term }) => !term.known && !term.lessons.some((lesson) => finished.includes(lesson));
    const ranges = shown().flatMap((block) => firsts([...uses(block)]).filter(isNew).map(({ range }) => range));
    // eslint-disable-next-line compat/compat -- Before Safari 17.2 and Firefox 140, a term is not underlined but can be tapped.
    CSS.highlights?.set("term", new Highlight(...ranges));
  }

  function soon() {
    if (!waiting) (waiting = true), requestAnimationFrame(underline);
  }

  function under({ target, clientX: x, clientY: y }) {
    const block = !target.closest?.("a, button, summary, input") && target.closest?.(BLOCKS);
    const hit = (box) => box.left - 2 <= x && x <= box.right + 2 && box.top - 3 <= y && y <= box.bottom + 3;
    return block && [...uses(block)].find(({ range }) => [...range.getClientRects()].some(hit))?.term;
  }

  function explain(some) {
    const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    sheet.querySelector("dl").replaceChildren(...some.flatMap(({ name, meaning }) => [part("dt", name), part("dd", meaning)]));
    sheet.showModal();
  }

  main.addEventListener("click", (event) => {
    const term = getSelection().isCollapsed && under(event);
    if (term) explain([term]);
  });
  main.addEventListener("mousemove", (event) => main.classList.toggle("over-term", !!under(event)));
  // The second of two quick taps lands on the backdrop, and is not meant to close it.
  sheet.addEventListener("click", ({ target, detail }) => target === sheet && detail < 2 && sheet.close());
  document.getElementById("list-terms").addEventListener("click", () => {
    const used = firsts(shown().flatMap((block) => [...uses(block)])).map(({ term }) => term);
    const menu = document.querySelector("header details");
    menu.querySelector("summary").focus();
    menu.open = false;
    explain((used.length ? used : [...terms]).sort((one, other) => one.name.localeCompare(other.name)));
  });
  addEventListener("cardschool:step", soon);
  new MutationObserver(soon).observe(main, { childList: true, subtree: true });
  soon();
});
