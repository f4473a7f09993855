// An edit as the server takes it: see umbra.web.play.journal_commands.Redraw.

import { newId } from "./strokes.js";

/** @import { Stroke } from "../ink/strokes.js" */
/** @import { Label } from "./labels.js" */
/** @typedef {{do: string, label?: Label} & Record<string, any>} JournalCommand */
/** @typedef {{do: "redraw", id: number, erase: number[], draw: Stroke[], also?: JournalCommand[]}} Redraw */

/** @type {(erased: Stroke[], drawn: Stroke[], also?: JournalCommand[]) => Redraw} */
export const redraw = (erased, draw, also) => ({
  do: "redraw",
  id: newId(),
  erase: erased.map(({ id }) => id),
  draw,
  also,
});

/** @type {(redraw: Redraw) => boolean} */
export const isEmpty = ({ erase, draw, also }) => !(erase.length || draw.length || also?.length);

/**
 * The commands that put some labels in the place of others.
 * @param {Label[]} removed As this page knew them.
 * @param {Label[]} added
 * @returns {JournalCommand[]}
 */
export function relabelling(removed, added) {
  return [...new Set([...added, ...removed].map(({ id }) => id))].map((id) => {
    const [label, was] = [added, removed].map((labels) => labels.find((one) => one.id === id));
    return { do: "label", label, was };
  });
}

/** The label, the picture or the space that it changes. @param {JournalCommand} command */
const subjectOf = ({ label, was, entry, at }) => String(entry ?? at ?? (label ?? was).id);

/**
 * One edit that does what two would, or null if the later neither alters nor undoes the earlier.
 * @type {(earlier: Redraw, later: Redraw) => Redraw | null}
 */
export function combined(earlier, later) {
  const [erased, drawn] = [new Set(later.erase), new Set(later.draw.map(({ id }) => id))];
  const [unsaved, unerased] = [new Set(earlier.draw.map(({ id }) => id)), new Set(earlier.erase)];
  const also = new Map(earlier.also?.map((command) => [subjectOf(command), command]));
  const isRelated =
    later.erase.some((id) => unsaved.has(id)) ||
    earlier.erase.some((id) => drawn.has(id)) ||
    later.also?.some((command) => also.has(subjectOf(command)));
  if (!isRelated) return null;
  for (const command of later.also ?? [])
    also.set(subjectOf(command), { ...command, was: (also.get(subjectOf(command)) ?? command).was });
  return {
    ...later,
    erase: [...earlier.erase.filter((id) => !drawn.has(id)), ...later.erase.filter((id) => !unsaved.has(id))],
    draw: [
      ...earlier.draw.filter(({ id }) => !erased.has(id)),
      ...later.draw.filter(({ id }) => !unerased.has(id)),
    ],
    also: [...also.values()].filter((command) => command.do !== "label" || command.label || command.was),
  };
}
