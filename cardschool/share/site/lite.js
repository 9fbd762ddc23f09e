// Runs before JupyterLite starts, and joins its page to the page around it (`lab.js`).
(() => {
  if (parent === window) return;
  const PASSED = "application/vnd.cardschool.passed+json";
  const MOST_PRINTED = 3000; // Pieces of output from one cell, after which it is taken for an endless loop.
  const sealed = origin === "null";
  const tell = (kind, facts) => parent.postMessage({ kind, ...facts }, "*");
  let folder = "";

  // A sandboxed page has no origin, and so no storage, cookies or service worker. Even to ask for them is an error.
  if (sealed) {
    const give = (owner, name, value) => Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    for (const name of ["localStorage", "sessionStorage"]) {
      const kept = new Map();
      give(window, name, { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, `${value}`), removeItem: (key) => kept.delete(key) });
    }
    give(document, "cookie", "");
    give(window, "indexedDB", undefined);
    delete Navigator.prototype.serviceWorker;
    history.pushState = history.replaceState = () => {};
  }

  // A worker's name is its lab's folder.
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, { ...options, name: folder });
    }
  };

  const cellsOf = (model) => [...model.cells].map(({ type, sharedModel }) => ({ cell_type: type, source: sharedModel.getSource() }));

  const sourcesOf = ({ cells }) => cells.map(({ cell_type, source }) => ({ cell_type, source: [source].flat().join("") }));

  function withCells(notebook, cells) {
    const whole = (cell, number) => ({ id: `saved-${number}`, metadata: {}, ...cell, ...(cell.cell_type === "code" && { outputs: [], execution_count: null }) });
    return cells ? { ...notebook, cells: cells.map(whole) } : notebook;
  }

  // A save that overlaps another takes it for someone else's, and asks the pupil which to keep. So each waits its turn,
  // and those that are waiting become one.
  function saveInTurn(context) {
    const save = context.save.bind(context);
    let [latest, waiting] = [Promise.resolve(), false];
    const next = () => ((waiting = false), context.isDisposed || save());
    context.save = () => (waiting ? latest : ((waiting = true), (latest = latest.then(next, next))));
  }

  async function join(app) {
    const { contents } = app.serviceManager;
    const writeNotebook = (name, content) => contents.save(name, { type: "notebook", format: "json", content });
    let [labs, news, shown] = [{}, "ready", null];

    // Each open notebook has a Python of its own, and a phone has room for one.
    async function leave(panel) {
      if (!panel || panel.isDisposed) return;
      await panel.context.save();
      await panel.sessionContext.shutdown();
      panel.dispose();
    }

    // The browser cannot interrupt a worker, so Python is started afresh. The code is in the page, and stays.
    async function stop(panel, why) {
      if (panel.stopping) return;
      [panel.stopping, news] = [true, why];
      tell("state", { state: why });
      await panel.sessionContext.restartKernel().finally(() => (panel.stopping = false));
    }

    async function watch(panel) {
      if (!panel?.sessionContext || !panel.content?.model) return;
      tell("shown", { lab: panel.context.path });
      if (panel === shown) return;
      leave(shown);
      shown = panel;
      saveInTurn(panel.context);
      tell("state", { state: "starting" });
      panel.context.pathChanged.connect((_, lab) => tell("shown", { lab }));
      await panel.context.ready;
      const { model } = panel.context;
      for (const cell of model.cells) cell.clearExecution?.(); // Their widgets went with the last Python.
      let [last, printed, saving] = [JSON.stringify(cellsOf(model)), 0, 0];
      model.contentChanged.connect(() => {
        const cells = cellsOf(model);
        if (last !== (last = JSON.stringify(cells))) tell("changed", { lab: panel.context.path, cells });
        saving ||= setTimeout(() => ((saving = 0), panel.isDisposed || panel.context.save()), 250);
      });
      panel.sessionContext.iopubMessage.connect((_, { header, content, parent_header }) => {
        const [kind, running] = [header.msg_type, parent_header.msg_type === "execute_request"];
        if (kind === "execute_input") (printed = 0), (news = "ready");
        if (["stream", "display_data"].includes(kind) && ++printed === MOST_PRINTED) stop(panel, "flooded");
        if (content.data?.[PASSED]) tell("passed", { check: content.data[PASSED] });
        if (kind === "status") tell("state", { state: running && content.execution_state === "busy" ? "running" : running || !panel.begun ? news : "" });
        panel.begun ||= kind === "status";
      });
      panel.sessionContext.kernelChanged.connect(() => takeInterrupts(panel));
      takeInterrupts(panel);
    }

    function takeInterrupts(panel) {
      const kernel = panel.sessionContext.session?.kernel;
      if (kernel) kernel.interrupt = () => stop(panel, "stopped");
    }

    // On the static site JupyterLite keeps its own copy of each lab. That copy may have code that the record lacks,
    // because a save failed or because an earlier release kept it nowhere else. Such code is never written over.
    async function takeUpOwnCopy(name, notebook, saved, lastSavedHere) {
      const file = (await contents.get(name, { content: true })).content;
      const [own, given] = [sourcesOf(file), sourcesOf(notebook)];
      const same = (one, other) => JSON.stringify(one ?? given) === JSON.stringify(other ?? given);
      const hasUnsavedCode = !same(own, lastSavedHere) && !same(own, given) && !same(own, saved);
      if (hasUnsavedCode && same(saved, lastSavedHere)) return tell("changed", { lab: name, cells: own });
      if (hasUnsavedCode) await writeNotebook(name.replace(/\.ipynb$/, `-earlier-${Date.now()}.ipynb`), file);
      if (!same(own, saved)) await writeNotebook(name, withCells(notebook, saved));
      if (!same(saved, lastSavedHere)) tell("changed", { lab: name, cells: saved ?? given });
    }

    async function open({ open: path, saved, lastSavedHere, labs: given }) {
      [labs, folder] = [given, path.replace(/\/[^/]*$/, "")];
      if (sealed) {
        await contents.save(folder.split("/")[0], { type: "directory" });
        await contents.save(folder, { type: "directory" });
      }
      for (const [name, { notebook }] of Object.entries(labs)) {
        if (sealed) await writeNotebook(name, withCells(notebook, saved[name]));
        else await takeUpOwnCopy(name, notebook, saved[name], lastSavedHere[name]);
      }
      app.shell.mode = "single-document";
      const panel = await app.commands.execute("docmanager:open", { path });
      // JupyterLite may have opened the last visit's lab by itself, before its file was brought up to date.
      for (const { context } of [...app.shell.widgets("main")]) {
        if (context && Object.hasOwn(labs, context.path)) await context.ready.then(() => context.revert());
      }
      app.shell.currentChanged.connect((_, { newValue }) => watch(newValue));
      await watch(panel);
      app.shell.collapseLeft();
      for (const side of ["left", "right"]) if (app.shell.isSideTabBarVisible(side)) app.shell.toggleSideTabBarVisibility(side);
      if (app.shell.isTopInSimpleModeVisible()) app.shell.toggleTopInSimpleModeVisibility();
    }

    addEventListener("message", ({ source, data }) => {
      const panel = app.shell.currentWidget;
      if (source !== parent) return;
      if (data.open) open(data);
      if (data.run) app.commands.execute("notebook:run-all-cells");
      if (data.stop && panel?.sessionContext) stop(panel, "stopped");
      if (data.reset && panel?.context?.path === data.reset) panel.context.model.fromJSON(structuredClone(labs[data.reset].notebook));
    });
    await app.restored;
    tell("loaded");
  }

  const looking = setInterval(() => window.jupyterapp && (clearInterval(looking), join(jupyterapp)), 50);
})();
