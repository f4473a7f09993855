// Typst's WebAssembly build: `Typst`, in bridge.py. It is fetched only when a PDF is wanted.

import { bytesOf, SITE } from "./python.js";

/** @import { Python } from "./python.js" */

const THROW_ON_ERROR = 0; // One of the compiler's formats for diagnostics.
/** @type {any} */
let compiler;

export async function load() {
  const typst = await import(`${SITE}typst/compiler.mjs`);
  const fonts = await (await fetch(`${SITE}typst/fonts.json`)).json();
  const [wasm, ...faces] = await Promise.all(["typst/compiler.wasm", ...fonts].map(bytesOf));
  await typst.default({ module_or_path: wasm });
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const face of faces) await builder.add_raw_font(face);
  compiler = await builder.build();
}

/** @type {(name: string, data: Python) => void} */
export const add = (name, data) => compiler.map_shadow(name, data.toJs());

/** @type {(name: string, inputs: string) => Uint8Array} */
export function compile(name, inputs) {
  const made = compiler.compile(name, Object.entries(JSON.parse(inputs)), "pdf", THROW_ON_ERROR);
  return made.result ?? made;
}

/** @type {(name: string, inputs: string, label: string) => string} */
export function query(name, inputs, label) {
  const world = compiler.snapshot(null, name, Object.entries(JSON.parse(inputs)));
  try {
    world.compile(0, THROW_ON_ERROR);
    return JSON.stringify(JSON.parse(world.query(0, `<${label}>`, "value"))[0]);
  } finally {
    world.free();
  }
}
