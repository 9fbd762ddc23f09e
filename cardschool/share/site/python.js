// Starts Python in the worker, and returns the kernel (`Tab` in widgets/hosts/browser_kernel.py).
import { snapshots } from "./snapshot.js";

const ENVIRONMENT = { CARDSCHOOL_RUNTIME: "cardschool.runtime.browser", PYTHONPATH: "/cardschool:/standard-library", JUPYTER_WIDGETS_ECHO: "0" };

export async function startKernel(plan, packs, onDownloaded) {
  const { root, places, first, path } = plan;
  const kept = snapshots(plan);
  const arrived = Promise.all(first.map((name) => packs.fetch(name)));
  arrived.catch(() => {}); // The failure is reported below, where it is waited for.
  const [{ loadPyodide }, found] = await Promise.all([import(`${root}${places.pyodide}pyodide.mjs`), kept.find()]);

  async function load(options) {
    const fsInit = (FS) => arrived.then(() => packs.addTo(FS));
    const loading = loadPyodide({ env: ENVIRONMENT, stdLibURL: `${root}${places.index}empty.zip`, fsInit, ...options });
    const [python] = await Promise.all([loading, arrived, packs.index]);
    onDownloaded();
    return python;
  }

  const newKernel = (python) => python.runPython("browser_kernel.Tab()");

  async function loadFromTheSnapshot() {
    const [bytes, { default: create }] = [found.arrayBuffer(), await import(`${root}${places.pyodide}pyodide.asm.mjs`)];
    // Pyodide does not make its memory large enough for the snapshot by itself.
    async function createPyodideModule(settings) {
      const module = await create(settings);
      module.growMemory((await bytes).byteLength);
      return module;
    }
    const python = await load({ _loadSnapshot: bytes, createPyodideModule });
    structuredClone(await bytes, { transfer: [await bytes] }); // Pyodide would hold on to these 50 MB. This empties them.
    return python;
  }

  if (found) {
    try {
      const python = await loadFromTheSnapshot();
      performance.mark("snapshot loaded");
      return newKernel(python);
    } catch (error) {
      console.warn(`Python could not start from its snapshot: ${error}`);
      await kept.forget();
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython(`import gc; gc.disable(); from widgets.hosts import browser_kernel; browser_kernel.warm_up(${JSON.stringify(path)})`);
  kept.keep(() => python.makeMemorySnapshot());
  return newKernel(python);
}
