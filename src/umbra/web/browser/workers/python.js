// Starts Pyodide, with the app's files in place.

export const SITE = new URL("..", import.meta.url).href;

/** @typedef {any} Python Pyodide, or an object from it. Its types come only with the runtime. */

/** @param {string} name One of the site's files. */
export async function bytesOf(name) {
  const response = await fetch(SITE + name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * SQLite commits with fdatasync, which in Emscripten does nothing. Here it does what fsync does.
 * @param {Python} settings
 */
async function createPyodideModule(settings) {
  const { instantiateWasm } = settings;
  /** @type {(imports: Python, done: unknown) => unknown} */
  settings.instantiateWasm = (imports, done) => {
    imports.env.__syscall_fdatasync = (/** @type {number} */ file) =>
      -(imports.wasi_snapshot_preview1.fd_sync(file) ?? 0);
    return instantiateWasm(imports, done);
  };
  return (await import(`${SITE}pyodide/pyodide.asm.mjs`)).default(settings);
}

/** @returns {Promise<Python>} */
export async function startPython() {
  const [python, index, bytes] = await Promise.all([
    import(`${SITE}pyodide/pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL: `${SITE}pyodide/`, createPyodideModule }),
    ),
    fetch(`${SITE}app.json`).then((response) => response.json()),
    bytesOf("app.bin"),
  ]);
  // The files lie end to end. Python would take much longer to unpack an archive.
  let start = 0;
  for (const [name, size] of index) {
    python.FS.mkdirTree(`/app/${name}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(`/app/${name}`, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
  python.runPython("import sys; sys.path.insert(0, '/app'); sys.dont_write_bytecode = True");
  return python;
}

/**
 * Only a window can draw an SVG, and Python cannot await in mid-export. So this blocks on a request, which
 * the service worker passes to the shell. A worker's name is its tab's id.
 * @param {string} svg
 * @param {number} width
 * @param {number} height
 * @param {string} output
 * @returns {Uint8Array} Empty, if it could not be painted.
 */
export function paint(svg, width, height, output) {
  const request = new XMLHttpRequest();
  request.open("POST", `${SITE}tab/${self.name}/.paint?width=${width}&height=${height}&as=${output}`, false);
  request.responseType = "arraybuffer";
  request.send(svg);
  return new Uint8Array(request.status === 200 ? request.response : 0);
}
