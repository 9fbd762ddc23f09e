"use strict";
// What a lesson's page does around its tables: notices, uploads, and keeping a verdict in sight.
(() => {
  const LARGEST_UPLOAD = 41000000;

  // In a class: the teacher may have a question or a seat, and someone else may have signed in at this computer.
  function showNotices(text) {
    if (text === null || connection.leaving()) return;
    const notices = JSON.parse(text);
    const { session } = document.querySelector(".signed-in").dataset;
    if (notices.session !== session) return notices.behind === session || connection.reload(); // Their own page outlasts a teacher's trial.
    document.getElementById("question")?.toggleAttribute("hidden", !notices.question);
    const seat = document.getElementById("seat");
    if (notices.seat) seat.href = seat.dataset.root.replace("index.ipynb", notices.seat);
    seat.hidden = !notices.seat || seat.href === location.href;
  }

  // What a widget cannot do for itself: change the page's address, and hand over a file.
  function doWhatIsAsked() {
    const query = document.querySelector("[data-query]")?.dataset.query;
    if (query !== undefined && query !== location.search) history.replaceState(null, "", location.pathname + query);
    const link = document.querySelector("a[data-download-now]");
    link?.removeAttribute("data-download-now");
    link?.click();
    link?.scrollIntoView({ block: "nearest" }); // A browser may ignore that click, and then the learner has to tap the link.
  }

  // A huge upload would break the connection. Its first part is enough for the kernel to refuse it by name.
  const read = FileReader.prototype.readAsArrayBuffer;
  FileReader.prototype.readAsArrayBuffer = function (file) {
    read.call(this, file.slice(0, LARGEST_UPLOAD));
  };

  addEventListener("DOMContentLoaded", () => {
    if (document.querySelector("[data-session]")) follow("/notices", showNotices);
    let tapped = null;
    addEventListener("click", (event) => (tapped = event.target.closest("button")?.closest(".cs-grid:not(.staged *)")), true);
    new MutationObserver(() => {
      doWhatIsAsked();
      const [unsaved, warning] = [document.getElementById("unsaved"), document.querySelector(".cs-unsaved")?.textContent.trim() ?? ""];
      if (unsaved.textContent !== warning) unsaved.textContent = warning;
      // On a phone, the verdict on a tap, and the button under it, may be below the fold.
      const verdict = tapped?.querySelector(".feedback:not([data-seen])");
      if (verdict) {
        verdict.dataset.seen = "";
        const panel = tapped;
        setTimeout(() => panel.querySelector(".cs-controls").scrollIntoView({ block: "nearest" }), 100);
        tapped = null;
      }
    }).observe(document.querySelector("main"), { childList: true, subtree: true });
  });
})();
