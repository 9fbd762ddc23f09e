"use strict";
// What lasts for as long as the tab: Python's worker, the widgets' scripts, and the way from page to page.
// A link is followed by writing the next page into this document, which gives it a fresh start and keeps the worker.
var tab = (window.tab ??= (() => {
  const { root: up, places, bytes, release } = JSON.parse(document.getElementById("site").textContent);
  const root = new URL(up, location).href;
  const address = () => location.pathname + location.search;
  const state = { fetched: 0, ready: false, trouble: "", failed: "", offline: null };
  let [listener, shown, leaving, widgets, worker, kept] = [() => {}, address(), 0, null, null, false];

  function update(news) {
    Object.assign(state, news);
    listener(news);
  }

  function loadWidgets() {
    return new Promise((resolve, reject) => {
      const onload = () => {
        requirejs.config({ baseUrl: root + places.widgets, waitSeconds: 0 });
        requirejs(["@jupyter-widgets/html-manager", "ipycanvas"], (manager, canvas) => resolve({ ...manager, canvas }), reject);
      };
      const src = `${root}${places.widgets}manager.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror: () => reject(`${src} did not load`) }));
    }).then((loaded) => (widgets = loaded));
  }

  // Once Python is there, so that its files are not fetched twice at once.
  async function keepOffline() {
    try {
      const { active, installing } = await navigator.serviceWorker.register(`${root}service-worker.js`);
      if (!active) installing?.addEventListener("statechange", () => installing.state === "redundant" && update({ offline: false }));
      await navigator.serviceWorker.ready;
      update({ offline: true });
      if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
    } catch {
      update({ offline: false });
    }
  }

  function startPython() {
    worker = new Worker(`${root}${places.look}worker.js`, { type: "module" });
    worker.onerror = ({ message }) => update({ failed: message ?? "Python's worker did not load" });
    worker.onmessage = ({ data }) => {
      if (data.messages && !kept) (kept = true), setTimeout(keepOffline, 1000);
      update(data.messages ? { ...data, ready: true } : data);
    };
    worker.postMessage({ start: { root, places, bytes: navigator.serviceWorker?.controller ? 0 : bytes } });
  }

  // A page of another release, or one that is not a page of the course, is opened in the usual way.
  async function go(url, arrival) {
    const turn = ++leaving;
    const html = await fetch(url).then((reply) => reply.text(), () => "");
    if (turn !== leaving) return;
    if (state.failed || !html.includes(`"release": "${release}"`)) return arrival === "navigate" ? location.assign(url) : location.reload();
    dispatchEvent(new Event("pagehide"));
    const styles = [...document.head.querySelectorAll("style")]; // The widgets' own, which their scripts add only once.
    document.open();
    if (arrival === "navigate") history.pushState(null, "", url);
    [window.arrival, shown, listener] = [arrival, address(), () => {}];
    addEventListener("DOMContentLoaded", () => document.head.append(...styles));
    document.write(html);
    document.close();
    scrollTo(0, 0);
  }

  // Each new page calls this, as writing it has taken every listener away.
  function arrive(hear) {
    listener = hear;
    addEventListener("popstate", () => address() !== shown && go(location.href, "back_forward"));
    addEventListener("click", (event) => {
      const link = event.target.closest?.("a[href]:not([download], [target])");
      shown = address();
      if (!link?.href.startsWith(root) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      if (link.pathname + link.search === shown && link.hash) return;
      event.preventDefault();
      go(link.href, "navigate");
    });
    return widgets ?? loadWidgets();
  }

  startPython();
  return { state, arrive, visits: 0, send: (event) => worker.postMessage(event) };
})());

var connection = { tell() {}, leaving: () => false };
