// Progress and Cancel for a form that takes seconds to answer. A tab's shell shows its own.

import { all, byId, on } from "./dom.js";
import { addNotice, POLL_MS } from "./export-progress.js";
import { fetchOrThrow } from "./requests.js";

on("submit", "form[data-progress]", async (form, event) => {
  if (event.defaultPrevented) return;
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  form.setAttribute("action", `${form.getAttribute("action")?.split("?")[0]}?progress=${id}`);
  const { notice, words, button, bar } = addNotice();
  notice.classList.add("for-a-form");
  bar.setAttribute("aria-label", "Progress");
  button.addEventListener("click", () => {
    window.stop(); // The work ends with its request.
    dispatchEvent(new Event("pageshow")); // The page is now as the Back button would have left it.
    all("button", form)[0]?.focus();
  });
  while (notice.isConnected) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    const news = await fetchOrThrow(`/progress/${id}`).then(
      (reply) => reply.json(),
      () => null,
    );
    if (!news?.doing) continue;
    words.textContent = news.doing;
    bar.setAttribute("value", news.share);
  }
});

addEventListener("pageshow", () => {
  for (const notice of all(".for-a-form", byId("exports"))) notice.remove();
});
