// node compile.mjs PYODIDE WORK: has the site's own Python compile WORK/libraries, WORK/course and its standard library.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// No sources are sent, so a traceback has no use for the columns of each instruction.
const env = { CARDSCHOOL_RUNTIME: "cardschool.runtime.browser", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/cardschool", work);
try {
  python.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Left to itself, Node would bury Python's traceback under a line of Pyodide's source.
  process.exitCode = 1;
}
