"use strict";
// Puts each cell's widget on the page once it can be seen; or says that it could not, and logs why.
var drawing = (() => {
  const PATIENCE = 9000;
  const drawn = new Map();
  let lastError = "";

  function fail(cause) {
    if (connection.leaving()) return;
    console.error(`The tables could not be drawn: ${cause}${lastError}`);
    document.getElementById("undrawn").hidden = false;
    connection.tell("page-fault", { page: location.pathname, cause: `${cause}${lastError}` });
  }

  // ipycanvas asks to have a canvas painted as soon as its state arrives. Ours wait until they are in view.
  // It also paints on a hidden canvas and copies that to the page. A table has 4 MB of pixels, so ours keep no copy.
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
            if (this.model.inView) return; // A table that is shown twice is copied from the first.
            Object.assign(this.model, { canvas: this.el, ctx: this.ctx, inView: true });
            this.model.send({ event: "client_ready" }, {});
          }
          updateCanvas() {
            if (this.model.canvas !== this.el) super.updateCanvas();
          }
        },
    };
    manager.loadClass = async (name, ...rest) => {
      const found = await load(name, ...rest);
      return changes[name]?.(found) ?? found;
    };
  }

  // For printing. A table that has cards on it is not clear all over.
  async function whenPainted() {
    const painted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const ready = (output) => output.querySelector(".cs-panel, .jupyter-widgets") && [...output.querySelectorAll(".cs-table")].every((table) => table.querySelector("canvas") && painted(table.querySelector("canvas")));
    for (const end = Date.now() + PATIENCE; Date.now() < end && ![...document.querySelectorAll(".output")].every(ready); ) {
      await new Promise((wake) => setTimeout(wake, 200));
    }
  }

  // `drawOne` fills a cell's output. This is done when those that can be seen are there.
  async function start(manager, drawOne) {
    function drawAll(selector) {
      for (const output of document.querySelectorAll(selector)) if (!drawn.has(output)) drawn.set(output, drawOne(output));
      return Promise.all(drawn.values());
    }
    paintOnlyInView(manager);
    const main = document.querySelector("main");
    const inView = () => drawAll(steps.stepping() ? ".staged .output" : ".output[data-model]");
    addEventListener("cardschool:step", () => inView().catch(fail));
    await inView();
    setTimeout(() => main.isConnected && drawAll(".step:last-of-type .output").catch(fail), 300); // Its tally fills the progress bar.
  }

  addEventListener("error", ({ target, message }) => (lastError = ` (${target.src ? `${target.src} did not load` : message})`), true);
  addEventListener("DOMContentLoaded", () => {
    const watch = new MutationObserver(() => {
      const broken = document.querySelector(".jupyter-widgets-error-widget");
      if (broken) watch.disconnect(), fail(broken.textContent);
    });
    watch.observe(document.querySelector("main"), { childList: true, subtree: true });
  });

  return { start, fail, whenPainted, lastError: () => lastError };
})();
