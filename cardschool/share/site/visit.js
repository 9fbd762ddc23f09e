"use strict";
// One page of the static site: it joins the widgets' manager to Python, and says how that is going.
addEventListener("DOMContentLoaded", async () => {
  const { path, root } = JSON.parse(document.getElementById("site").textContent);
  const [visit, main, byId] = [++tab.visits, document.querySelector("main"), (id) => document.getElementById(id)];
  const [comms, outputs, replies] = [new Map(), new Map(), new Map()];
  const canvases = [];
  const BEGUN = `cardschool_begun_${new URL(root, location).pathname.replace(/\W/g, "_")}`;
  let [manager, inbox, sent] = [null, Promise.resolve(), 0];

  const decode = (text) => new DataView(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)).buffer);
  const encode = (buffer) => btoa(new Uint8Array(buffer.buffer ?? buffer).reduce((text, byte) => text + String.fromCharCode(byte), ""));

  function outputOf(cell) {
    if (!outputs.has(cell)) {
      const output = {};
      output.promise = new Promise((resolve) => (output.resolve = resolve));
      outputs.set(cell, output);
    }
    return outputs.get(cell);
  }

  function commOf(id) {
    const send = (data, callbacks, _metadata, buffers = []) => {
      replies.set(++sent, () => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } }));
      tab.send({ visit, number: sent, comm: id, data, buffers: buffers.map(encode) });
      return `${sent}`;
    };
    const keep = (type) => (handler) => comms.set(`${type} ${id}`, handler);
    return { comm_id: id, send, close() {}, on_msg: keep("comm_msg"), on_close: keep("comm_close") };
  }

  // Each waits for the one before, or a canvas could be resized after it was painted.
  async function take({ type, comm, data, metadata, buffers, ...output }) {
    if (type === "output") return outputOf(output.cell).resolve(output);
    const message = { content: { comm_id: comm, data }, metadata, buffers: buffers.map(decode), parent_header: {} };
    if (type === "comm_open") return void manager.handle_comm_open(commOf(comm), message).then(({ canvas }) => canvas && canvases.push(canvas), drawing.fail);
    await manager.get_model(comm);
    await comms.get(`${type} ${comm}`)(message);
  }

  async function drawOne(place) {
    tab.send({ visit, run: place.id });
    const { model, html, error } = await outputOf(place.id).promise;
    if (model) {
      const view = await manager.create_view(await manager.get_model(model));
      place.replaceChildren();
      return manager.display_view(view, place);
    }
    place.className = error ? "prose failed" : "result";
    place.hidden = !(html || error);
    place.innerHTML = html ?? "";
    if (error) place.append(`${document.body.dataset.failed} `, Object.assign(document.createElement("code"), { textContent: error }));
  }

  function tell() {
    const { fetched, ready, trouble, failed, offline } = tab.state;
    const [loading, unstored, words] = [byId("loading"), byId("unstored"), byId("offline")?.dataset];
    loading.hidden = ready || !!failed || !document.querySelector(".output");
    loading.querySelector("progress").value = 0.9 * fetched;
    if (fetched >= 1 || navigator.serviceWorker?.controller) loading.firstChild.textContent = loading.dataset.starting;
    if (unstored.textContent !== (unstored.dataset[trouble] ?? "")) unstored.textContent = unstored.dataset[trouble] ?? "";
    if (words && offline !== null) main.dataset.offline = offline ? words.yes : words.no;
    safekeeping.update(tab.state.hasProgress);
    if (failed && byId("undrawn").hidden) drawing.fail(failed);
  }

  function hear(news) {
    tell();
    if (news.visit !== visit) return;
    if (news.wrote) remember(BEGUN.replace("cardschool_", ""), "1");
    for (const message of news.messages) inbox = inbox.then(() => take(message)).catch(drawing.fail);
    inbox.then(() => (replies.get(news.turned)?.(), replies.delete(news.turned)));
  }

  // Left to the garbage collector, one page's pixels would still be there as the next made its own.
  addEventListener("pagehide", ({ persisted }) => {
    for (const canvas of persisted ? [] : [...canvases, ...main.querySelectorAll("canvas")]) canvas.width = 1;
  });

  // The browser asks for these again when Back changes the address, before the page that belongs to it is written.
  for (const link of document.querySelectorAll("link:is([rel*=icon], [rel=manifest])")) link.setAttribute("href", link.href);

  // The widgets name notebooks.
  new MutationObserver(() => {
    for (const link of main.querySelectorAll("a[href*='.ipynb']")) {
      if (link.origin === location.origin) link.setAttribute("href", link.getAttribute("href").replace(/\.ipynb(?=$|[?#])/, ".html"));
    }
  }).observe(main, { childList: true, subtree: true });
  addEventListener("click", ({ target }) => target.matches(".trouble button") && location.reload());
  if (document.cookie.includes(`${BEGUN}=`)) document.querySelector(".preview.sheet")?.remove(); // It is a newcomer's.

  try {
    const { HTMLManager, canvas } = await new Promise((resolve) => setTimeout(() => (resolve(tab.arrive(hear)), tell())));
    if (visit !== tab.visits) return;
    manager = new HTMLManager({ loader: async () => canvas });
    tab.send({ visit, open: path, url: location.href });
    await drawing.start(manager, drawOne);
    setTimeout(tab.fetchTheRest, 1000);
  } catch (error) {
    drawing.fail(error);
  }
});
