"use strict";
// What a lesson's page needs beyond Voilà: a notice when the kernel is lost, and a kernel freed when the page goes.
(() => {
  const CHECK_EVERY = 20000;
  const NOTICES_EVERY = 3000;
  const LARGEST_UPLOAD = 9000000;
  const KERNEL_GONE = /"execution_state":\s*"(restarting|dead)"|"msg_type":\s*"shutdown_reply"/;
  let gone = false;
  let leaving = false;

  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null");

  function notice(lost) {
    if (!leaving) document.getElementById("lost").hidden = !(lost || gone);
  }

  function kernelGone() {
    gone = true;
    notice(true);
  }

  // Voilà offers no hook on its connection, so watch the socket that it opens.
  window.WebSocket = class extends window.WebSocket {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("open", () => notice(false));
      this.addEventListener("close", () => notice(true));
      this.addEventListener("message", ({ data }) => {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data.slice(0, 1500));
        if (KERNEL_GONE.test(text)) kernelGone();
      });
    }
  };

  // A network that drops silently closes no socket.
  setInterval(async () => {
    if (gone || !config()) return;
    const { baseUrl, kernelId } = config();
    try {
      const reply = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, {
        signal: AbortSignal.timeout(CHECK_EVERY / 2),
      });
      if (reply.status === 404) kernelGone();
      else notice(!reply.ok);
    } catch {
      notice(true);
    }
  }, CHECK_EVERY);

  // In a class: the teacher may have a question or a seat, and someone else may have signed in at this computer.
  async function askForNotices() {
    const session = document.querySelector(".signed-in")?.dataset.session;
    if (!session || leaving || document.hidden) return;
    const notices = await fetch("/notices").then((reply) => reply.json(), () => null);
    if (notices && notices.session !== session) location.reload();
    document.getElementById("question")?.toggleAttribute("hidden", !notices?.question);
    const seat = document.getElementById("seat");
    if (notices?.seat) seat.href = seat.dataset.root.replace("index.ipynb", notices.seat);
    seat.hidden = !notices?.seat || (seat.pathname === location.pathname && !!document.querySelector(".cs-seated"));
  }
  setInterval(askForNotices, NOTICES_EVERY);
  addEventListener("visibilitychange", askForNotices);
  addEventListener("submit", () => (leaving = true));

  // Voilà frees the kernel on "beforeunload", which phones do not send, and only once all its scripts have loaded.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  addEventListener("pagehide", () => {
    leaving = true;
    if (!config()) return;
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${config().baseUrl}voila/api/shutdown/${config().kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // A huge upload would break the connection. Its first part is enough for the kernel to refuse it by name.
  const read = FileReader.prototype.readAsArrayBuffer;
  FileReader.prototype.readAsArrayBuffer = function (file) {
    read.call(this, file.slice(0, LARGEST_UPLOAD));
  };

  window.voila_heartbeat = () => {};

  addEventListener("DOMContentLoaded", () => {
    document.querySelector("#lost button").addEventListener("click", () => location.reload());
    let tapped = null;
    addEventListener("click", (event) => (tapped = event.target.closest("button")?.closest(".cs-grid")), true);
    new MutationObserver(() => {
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
