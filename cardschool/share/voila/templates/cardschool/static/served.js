"use strict";
// Hands Voilà's widgets to `drawing`, however long their states take.
(() => {
  const VIEW = "application/vnd.jupyter.widget-view+json";
  const PATIENCE = 45000;
  let stage = "Voilà's scripts did not start";
  let slow = null;
  const { fail } = drawing;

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

  async function drawOne(manager, output) {
    const renderer = manager.rendermime.createRenderer(VIEW);
    renderer.constructor.attach(renderer, output);
    await renderer.renderModel({ data: { [VIEW]: { model_id: output.dataset.model } } });
    if (!renderer.widgets.length) throw new Error(renderer.node.textContent);
  }

  async function draw(manager) {
    if (!manager) throw new Error("The widgets' manager did not start");
    stage = "The widgets' states did not arrive";
    // Voilà starts its typesetter, but uses it only on the markup of its own templates.
    for (const text of document.querySelectorAll("[data-formulas]")) manager.rendermime.latexTypesetter.typeset(text);
    waitForModels(manager);
    repaintAfterReconnecting(manager);
    await drawing.start(manager, (output) => drawOne(manager, output));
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

  addEventListener("unhandledrejection", ({ reason }) => reason?.name === "ChunkLoadError" && fail(reason));
  addEventListener("DOMContentLoaded", () => {
    if (!document.querySelector(".output, .failed")) return;
    const script = document.getElementById("voila"); // It is async, so it may fail before this moment or after.
    script.addEventListener("error", () => fail(stage));
    if (document.querySelector(".failed")) fail("A cell failed");
    else if (drawing.lastError().includes(script.src)) fail(stage);
    else slow = setTimeout(() => (fail(stage), (stage = null)), PATIENCE);
  });
})();
