"use strict";
// What lasts for as long as the tab: Python's worker, the widgets' scripts, and the way from page to page.
// A link is followed by writing the next page into this document, which gives it a fresh start and keeps the worker.
var tab = (window.tab ??= (() => {
  const plan = JSON.parse(document.getElementById("site").textContent);
  const { places, release } = plan;
  const root = new URL(plan.root, location).href;
  const address = () => location.pathname + location.search;
  const state = { fetched: 0, ready: false, trouble: "", failed: "", offline: null, hasProgress: false };
  let [listener, shown, leaving, widgets, worker, fetchingTheRest] = [() => {}, address(), 0, null, null, false];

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

  // This waits until the worker has every pack, so that none is fetched twice at once.
  async function keepTheCourse() {
    const { keepOffline } = await import(`${root}${places.look}offline.js`);
    return keepOffline(root, ["course"]);
  }

  // Nothing more is downloaded until the first table can be used.
  function fetchTheRest() {
    if (!fetchingTheRest) worker.postMessage({ fetchTheRest: true });
    fetchingTheRest = true;
  }

  function startPython() {
    worker = new Worker(`${root}${places.look}worker.js`, { type: "module" });
    worker.onerror = ({ message }) => update({ failed: message ?? "Python's worker did not load" });
    worker.onmessage = ({ data }) => {
      if (data.hasEveryPack) keepTheCourse().catch(() => false).then((offline) => update({ offline }));
      else update(data.messages ? { ...data, ready: true } : data);
    };
    worker.postMessage({ start: { ...plan, root, bytes: navigator.serviceWorker?.controller ? 0 : plan.bytes } });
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
  return { state, arrive, fetchTheRest, visits: 0, send: (event) => worker.postMessage(event) };
})());

var connection = { tell() {}, leaving: () => false };
