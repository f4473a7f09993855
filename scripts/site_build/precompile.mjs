// Runs precompile.py in the site's own Python, because bytecode suits one version only.
// Arguments: Pyodide's folder, the app's folder, and a folder for the bytecode cache.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, app, cache] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Without each instruction's columns, bytecode is much smaller. A traceback still gives its lines.
const python = await loadPyodide({ env: { PYTHONPATH: "/app", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/app", app);
python.mountNodeFS("/cache", cache);
try {
  python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
