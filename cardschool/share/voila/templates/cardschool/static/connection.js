"use strict";
// The page's tie to its kernel: a notice while it is lost, a way back when a phone wakes, and a kernel freed at the end.
const connection = (() => {
  const CHECK_EVERY = 20000;
  const CHECK_WHILE_LOST = 3000;
  const ON_ITS_WAY = 15000; // A link may turn out to be a download, and then the page stays.
  const KERNEL_GONE = /"execution_state":\s*"(restarting|dead)"|"msg_type":\s*"shutdown_reply"/;
  let gone = false;
  let leaving = false;
  let setOff = -Infinity;
  let socket = null;
  let nextCheck = setTimeout(check, CHECK_EVERY);

  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null");

  function notice(lost) {
    if (leaving) return;
    document.getElementById("lost").hidden = !(lost || gone);
    clearTimeout(nextCheck);
    nextCheck = setTimeout(check, lost ? CHECK_WHILE_LOST : CHECK_EVERY);
  }

  function kernelGone() {
    gone = true;
    notice(true);
  }

  // Voilà offers no hook on its connection, so watch the socket that it opens.
  window.WebSocket = class extends window.WebSocket {
    constructor(...parts) {
      super(...parts);
      socket = this;
      this.addEventListener("open", () => notice(false));
      this.addEventListener("close", () => socket === this && notice(true));
      this.addEventListener("message", ({ data }) => {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data.slice(0, 1500));
        if (KERNEL_GONE.test(text)) kernelGone();
      });
    }
  };

  // A network that drops silently closes no socket, and Jupyter stops trying to reconnect within two minutes.
  async function check() {
    if (gone || !config()) return notice(false);
    const { baseUrl, kernelId } = config();
    const [asked, before] = [socket, socket?.readyState];
    try {
      const reply = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, {
        signal: AbortSignal.timeout(CHECK_EVERY / 2),
      });
      if (reply.status === 404) return kernelGone();
      const { connections } = await reply.json();
      const dead = before > WebSocket.OPEN || (before === WebSocket.OPEN && !connections);
      if (dead && asked === socket) window.jupyterapp?.widgetManager?.kernel.reconnect().catch(() => {});
      notice(dead && asked === socket);
    } catch {
      notice(true);
    }
  }
  addEventListener("online", check);
  addEventListener("visibilitychange", () => document.hidden || check());

  // It arrives even if the page is closing.
  function tell(route, fields = {}) {
    if (!config()) return;
    const form = new URLSearchParams({ ...fields, _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });
    navigator.sendBeacon(`${config().baseUrl}voila/api/${route}/${config().kernelId}`, form);
  }

  // Voilà frees the kernel on "beforeunload", which phones do not send, and only once all its scripts have loaded.
  addEventListener("beforeunload", (event) => ((setOff = Date.now()), event.stopImmediatePropagation()), true);
  addEventListener("submit", () => (leaving = true));
  addEventListener("pagehide", () => ((leaving = true), tell("shutdown")));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("click", (event) => event.target.matches(".trouble button") && location.reload());
  window.voila_heartbeat = () => {};

  // False, and no reload, while another page is on its way: a reload would cut that short.
  const reload = () => Date.now() - setOff > ON_ITS_WAY && location.reload();

  return { tell, reload, leaving: () => leaving };
})();
