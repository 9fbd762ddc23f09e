"use strict";
// Puts each cell's widget on the page once it can be seen, however long its state takes; or says that it could not, and logs why.
const drawing = (() => {
  const VIEW = "application/vnd.jupyter.widget-view+json";
  const PATIENCE = 45000;
  let stage = "Voilà's scripts did not start";
  let lastError = "";
  let slow = null;
  const drawn = new Map();

  function fail(cause) {
    if (connection.leaving()) return;
    console.error(`The tables could not be drawn: ${cause}`);
    document.getElementById("undrawn").hidden = false;
    connection.tell("page-fault", { page: location.pathname, cause: `${cause}${lastError}` });
  }

  // The manager's own get_model gives up after two seconds, and misses a model that comes in the last tenth of one.
  function waitForModels(manager) {
    const get = manager.get_model.bind(manager);
    const waiting = new Map();
    manager.modelRegistered.connect((_, id) => waiting.get(id)?.splice(0).forEach((wake) => wake()));
    manager.get_model = async (id) => {
      if (!manager.has_model(id)) await new Promise((wake) => waiting.set(id, [...(waiting.get(id) ?? []), wake]));
      return get(id);
    };
  }

  // Widgets' states are fetched again after a lost connection, but what was drawn on a canvas meanwhile is gone.
  function repaintAfterReconnecting(manager) {
    let restored = manager.restoredStatus;
    manager.restored.connect(async () => {
      const models = restored ? await Promise.all([...manager.registeredModels].filter((id) => manager.has_model(id)).map(manager.get_model)) : [];
      restored = true;
      for (const model of models) if (model.inView) model.send({ event: "client_ready" }, {});
    });
  }

  // A canvas asks to be painted as soon as its state arrives. Ours wait until they are in view.
  function paintOnlyInView(manager) {
    const load = manager.loadClass.bind(manager);
    const changes = {
      CanvasModel: (Model) =>
        class extends Model {
          send(message, ...rest) {
            if (this.inView || message.event !== "client_ready") super.send(message, ...rest);
          }
        },
      CanvasView: (View) =>
        class extends View {
          render() {
            super.render();
            if (!this.model.inView) (this.model.inView = true), this.model.send({ event: "client_ready" }, {});
          }
        },
    };
    manager.loadClass = async (name, ...rest) => {
      const found = await load(name, ...rest);
      return changes[name]?.(found) ?? found;
    };
  }

  async function drawOne(manager, output) {
    const renderer = manager.rendermime.createRenderer(VIEW);
    renderer.constructor.attach(renderer, output);
    await renderer.renderModel({ data: { [VIEW]: { model_id: output.dataset.model } } });
    if (!renderer.widgets.length) throw new Error(renderer.node.textContent);
  }

  function drawAll(manager, selector) {
    for (const output of document.querySelectorAll(selector)) if (!drawn.has(output)) drawn.set(output, drawOne(manager, output));
    return Promise.all(drawn.values());
  }

  // For printing. A table that has cards on it is not clear all over.
  async function whenPainted() {
    const painted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const ready = (output) => output.querySelector(".cs-panel, .jupyter-widgets") && [...output.querySelectorAll(".cs-table")].every((table) => table.querySelector("canvas") && painted(table.querySelector("canvas")));
    for (const end = Date.now() + PATIENCE / 5; Date.now() < end && ![...document.querySelectorAll(".output")].every(ready); ) {
      await new Promise((wake) => setTimeout(wake, 200));
    }
  }

  async function draw(manager) {
    if (!manager) throw new Error("The widgets' manager did not start");
    stage = "The widgets' states did not arrive";
    waitForModels(manager);
    paintOnlyInView(manager);
    repaintAfterReconnecting(manager);
    const inView = () => drawAll(manager, steps.stepping() ? ".staged .output" : ".output[data-model]");
    addEventListener("cardschool:step", () => inView().catch(fail));
    await inView();
    setTimeout(() => drawAll(manager, ".step:last-of-type .output").catch(fail), 300); // Its tally fills the progress bar.
    clearTimeout(slow);
    if (stage === null) document.getElementById("undrawn").hidden = true;
  }

  // Voilà sets this once its plugins have started.
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app });
      draw(app.widgetManager).catch(fail);
    },
  });

  addEventListener("error", ({ target, message }) => (lastError = ` (${target.src ? `${target.src} did not load` : message})`), true);
  addEventListener("unhandledrejection", ({ reason }) => reason?.name === "ChunkLoadError" && fail(reason));
  addEventListener("DOMContentLoaded", () => {
    if (!document.querySelector(".output, .failed")) return;
    if (document.querySelector(".failed")) fail("A cell failed");
    else if (lastError.includes(document.getElementById("voila").src)) fail(stage);
    else slow = setTimeout(() => (fail(stage), (stage = null)), PATIENCE);
    const watch = new MutationObserver(() => {
      const broken = document.querySelector(".jupyter-widgets-error-widget");
      if (broken) watch.disconnect(), fail(broken.textContent);
    });
    watch.observe(document.querySelector("main"), { childList: true, subtree: true });
  });

  return { whenPainted };
})();
