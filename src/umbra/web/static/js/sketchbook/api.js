// The player's own stamps and drawings, which the library keeps. Each failure is an Error with words for the player.

import { fetchOrThrow } from "../requests.js";

/** @import { Stroke } from "../ink/strokes.js" */
/**
 * @typedef {object} Sketch
 * @property {string} id
 * @property {string} name
 * @property {string} entry What it is a drawing of. A stamp has none.
 * @property {Stroke[]} strokes From back to front, with no id, site, layer, order or group of their own.
 *   A stamp's lie about the origin, and a drawing's in a space's coordinates.
 */

/**
 * The latest first.
 * @returns {Promise<Sketch[]>}
 */
export async function listStamps() {
  return (await fetchOrThrow("/sketchbook/stamps")).json();
}

/**
 * The same ink makes the same stamp, so a second call adds nothing.
 * @param {string} name Up to 80 characters.
 * @param {Stroke[]} strokes As they lie on the map.
 * @returns {Promise<Sketch>}
 */
export async function addStamp(name, strokes) {
  return (await fetchOrThrow("/sketchbook/stamps", { name, strokes })).json();
}

/** @type {(id: string, name: string) => Promise<unknown>} */
export const renameSketch = (id, name) => fetchOrThrow(`/sketchbook/${id}/name`, { name });

/** @type {(id: string) => Promise<unknown>} */
export const deleteSketch = (id) => fetchOrThrow(`/sketchbook/${id}/delete`, {});

/** Undoes a recent deletion. @type {(id: string) => Promise<unknown>} */
export const restoreSketch = (id) => fetchOrThrow(`/sketchbook/${id}/restore`, {});

/** Of several drawings of one entry, new colonies are to use this. @type {(id: string) => Promise<unknown>} */
export const preferSketch = (id) => fetchOrThrow(`/sketchbook/${id}/prefer`, {});

/** @typedef {[site: string, x: number, row: number]} Place */
/** @typedef {{entry: string, strokes?: Stroke[], sketch?: string, lay_at?: Place}} Request */

/**
 * All that the journal command "picture" and its undo need: see umbra.web.routes.drawings.
 * @param {string} address The colony's.
 * @param {Request} asked
 * @returns {Promise<{drawing: Sketch | null, replaces: Sketch | null, ink: Stroke[], bare_at: Place | null}>}
 */
export async function prepareDrawing(address, asked) {
  return (await fetchOrThrow(`${address}/drawings`, asked)).json();
}
