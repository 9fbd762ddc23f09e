"use strict";
// Guards the learner's progress against a browser that clears its storage, as Safari does after a week without a visit.
// It asks the browser to keep the storage for good. If that is refused, the home page offers to save a copy.
// An app on an iPhone's home screen starts with empty storage, so there the home page offers to load a copy.
var safekeeping = (() => {
  const QUIET_AFTER_A_COPY = 3 * 86400 * 1000; // Milliseconds.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;

  // Firefox asks the learner about this, so each tab asks only once.
  const askToKeep = () => (tab.isKeptForGood ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false));
  const hasARecentCopy = () => Date.now() - (document.cookie.match(/\bcardschool_copied=(\d+)/)?.[1] ?? 0) < QUIET_AFTER_A_COPY;

  async function update(hasProgress) {
    const isAtRisk = hasProgress && !(await askToKeep());
    const [save, load] = [document.getElementById("save-a-copy"), document.getElementById("load-a-copy")];
    if (!save || !tab.state.ready) return;
    save.hidden = !isAtRisk || hasARecentCopy();
    load.hidden = !isInstalled || tab.state.hasProgress;
  }

  // The answer, which says what was loaded or why not, appears far down the page.
  function loadACopy() {
    const button = document.querySelector(".cs-files .does-load");
    button?.closest(".cs-sheet").scrollIntoView({ block: "end" });
    button?.click();
  }

  // Each offer presses the home page's own button.
  addEventListener("click", ({ target }) => {
    if (target.matches("#save-a-copy button")) document.querySelector(".cs-files .does-download")?.click();
    if (target.matches("#load-a-copy button")) loadACopy();
    if (!target.matches("a[download='cardschool-progress.json']")) return;
    remember("copied", Date.now());
    update(tab.state.hasProgress);
  });

  return { update };
})();
