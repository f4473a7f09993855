/** @typedef {import("../ink/strokes.js").Point} Point */
/** @typedef {import("../ink/strokes.js").Stroke} Stroke */

export { edgeOf as outline } from "../ink/paint.js";
export { crosses } from "../ink/strokes.js";
