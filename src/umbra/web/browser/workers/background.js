// A worker for long work, a piece at a time. The shell ends it to cancel, or when it has been idle a while.

import { paint, startPython } from "./python.js";
import * as typst from "./typst.js";

/** @import { Python } from "./python.js" */

const starting = startPython();

self.onmessage = async ({ data: pickled }) => {
  try {
    const python = await starting;
    const post = (/** @type {Python} */ message) => postMessage(message.toJs());
    await python.pyimport("umbra.web.browser.background_worker").perform(pickled, post, paint, typst);
  } catch (error) {
    reportError(error);
  }
};
