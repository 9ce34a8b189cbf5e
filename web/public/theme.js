// This runs before the first paint. It is a file because the page's policy forbids inline scripts.
{
  const [light, more, forced] = [
    "(prefers-color-scheme: light)",
    "(prefers-contrast: more)",
    "(forced-colors: active)",
  ].map((query) => matchMedia(query));
  const BROWSER_BAR = { dark: "#070d0e", light: "#f1ead8", contrast: "#000000" };
  let chosen;
  try {
    chosen = localStorage["eldertable:theme"];
  } catch {
    // Where storage is forbidden, a choice lasts as long as the page.
  }

  const theme = () => {
    if (forced.matches) return "contrast";
    if (chosen !== "device") return Object.hasOwn(BROWSER_BAR, chosen) ? chosen : "dark";
    if (more.matches) return "contrast";
    return light.matches ? "light" : "dark";
  };
  const apply = () => {
    document.documentElement.dataset.theme = theme();
    document.querySelector('meta[name="theme-color"]').content = BROWSER_BAR[theme()];
  };

  apply();
  for (const query of [light, more, forced]) query.addEventListener("change", apply);
  addEventListener("theme-chosen", ({ detail }) => {
    chosen = detail;
    apply();
  });
}
