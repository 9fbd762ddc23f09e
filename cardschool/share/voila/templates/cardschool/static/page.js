"use strict";
// What a lesson's page does around its tables: notices, uploads, and keeping a verdict in sight.
(() => {
  const NOTICES_EVERY = 3000;
  const LARGEST_UPLOAD = 9000000;

  // In a class: the teacher may have a question or a seat, and someone else may have signed in at this computer.
  async function askForNotices() {
    const session = document.querySelector(".signed-in")?.dataset.session;
    if (!session || connection.leaving() || document.hidden) return;
    const notices = await fetch("/notices", { signal: AbortSignal.timeout(3 * NOTICES_EVERY) }).then((reply) => reply.json()).catch(() => null);
    if (notices && notices.session !== session) location.reload();
    document.getElementById("question")?.toggleAttribute("hidden", !notices?.question);
    const seat = document.getElementById("seat");
    if (notices?.seat) seat.href = seat.dataset.root.replace("index.ipynb", notices.seat);
    seat.hidden = !notices?.seat || (seat.pathname === location.pathname && !!document.querySelector(".cs-seated"));
  }
  setInterval(askForNotices, NOTICES_EVERY);
  addEventListener("visibilitychange", askForNotices);

  // A huge upload would break the connection. Its first part is enough for the kernel to refuse it by name.
  const read = FileReader.prototype.readAsArrayBuffer;
  FileReader.prototype.readAsArrayBuffer = function (file) {
    read.call(this, file.slice(0, LARGEST_UPLOAD));
  };

  addEventListener("DOMContentLoaded", () => {
    let tapped = null;
    addEventListener("click", (event) => (tapped = event.target.closest("button")?.closest(".cs-grid")), true);
    new MutationObserver(() => {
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
