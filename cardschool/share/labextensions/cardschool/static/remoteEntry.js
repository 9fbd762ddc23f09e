"use strict";
// A JupyterLab extension that keeps a table from turning into "model not found" when its notebook is reloaded.
//
// The widget manager waits two seconds for a model, and does not look again after its last pause. If the model arrives
// during that pause, the table is never drawn. This extension looks once more before giving up.
//
// It is small enough to need no build step. JupyterLab calls `init` with the modules that extensions share, and then `get`.
(() => {
  let sharedModules;

  async function activate() {
    const [installed] = Object.values(sharedModules["@jupyter-widgets/jupyterlab-manager"]);
    const manager = (await installed.get())().LabWidgetManager.prototype;
    const getModel = manager.get_model;
    manager.get_model = async function (id) {
      try {
        return await getModel.call(this, id);
      } catch (error) {
        if (!this.has_model(id)) throw error;
        return getModel.call(this, id);
      }
    };
  }

  const plugin = { id: "cardschool:late-models", autoStart: true, activate };
  (window._JUPYTERLAB ??= {}).cardschool = {
    init: (modules) => void (sharedModules = modules),
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
