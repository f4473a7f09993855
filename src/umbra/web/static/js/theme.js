// The paper and dark themes. This is no module, so that it runs before the page is first painted.

{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;

  // A cookie, because unlike storage it is shared by every port that the game may be served on.
  const chosen = () => document.cookie.match(/(?:^|; )umbra-theme=(paper|dark)/)?.[1];

  const apply = () => {
    const dark = chosen() ? chosen() === "dark" : system.matches;
    const changed = dark !== root.classList.contains("dark");
    root.classList.toggle("dark", dark);
    for (const toggle of document.querySelectorAll(".theme-toggle")) toggle.ariaPressed = String(dark);
    if (changed) document.dispatchEvent(new Event("themechange"));
  };

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest(".theme-toggle"))) return;
    const theme = root.classList.contains("dark") ? "paper" : "dark";
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store cannot be read before the first paint.
    document.cookie = `umbra-theme=${theme}; path=/; max-age=${400 * 24 * 60 * 60}; samesite=lax`;
    apply();
  });
  system.addEventListener("change", apply);
  for (const type of ["DOMContentLoaded", "pageshow", "focus"]) addEventListener(type, apply);
  apply();
}
