// Turns an SVG into pixels, for a worker, which cannot.

/**
 * @param {ArrayBuffer} svg
 * @param {URLSearchParams} asked Its `width` and `height`, and `as`, which is png, transparent-png or rgb.
 */
export async function paint(svg, asked) {
  const [width, height] = [Number(asked.get("width")), Number(asked.get("height"))];
  const image = new Image();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  try {
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    // Unlike `decode`, this does not wait for the tab to be seen.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const alpha = asked.get("as") === "transparent-png";
    const context = canvas.getContext("2d", { alpha, willReadFrequently: true });
    if (!context) throw new Error("No canvas of that size.");
    context.drawImage(image, 0, 0);
    if (asked.get("as") === "rgb") return withoutAlpha(context.getImageData(0, 0, width, height).data);
    /** @type {Blob | null} */
    const png = await new Promise((done) => canvas.toBlob(done));
    return new Uint8Array(await (png ?? new Blob()).arrayBuffer());
  } finally {
    URL.revokeObjectURL(image.src);
    canvas.width = 0; // Safari is slow to free a canvas, and allows only so many pixels.
  }
}

/** @param {Uint8ClampedArray} rgba */
function withoutAlpha(rgba) {
  const rgb = new Uint8Array((rgba.length / 4) * 3);
  for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
    rgb[to] = rgba[from];
    rgb[to + 1] = rgba[from + 1];
    rgb[to + 2] = rgba[from + 2];
  }
  return rgb;
}
