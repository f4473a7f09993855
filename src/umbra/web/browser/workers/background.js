// A worker for one piece of long work. The shell ends it when that is done, or cancelled.

import { paint, startPython } from "./python.js";
import * as typst from "./typst.js";

/** @import { Python } from "./python.js" */

self.onmessage = async ({ data: pickled }) => {
  try {
    const python = await startPython();
    const post = (/** @type {Python} */ message) => postMessage(message.toJs());
    await python.pyimport("umbra.web.browser.background_worker").perform(pickled, post, paint, typst);
  } catch (error) {
    reportError(error);
  }
};
