// A script of its own, which runs before the first paint so that the other theme never flashes.
const KEY = "fixhunt-theme";
const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // A browser may refuse storage. The choice then lasts for one page.
  }
}

withStorage((storage) => {
  root.dataset.theme = storage.getItem(KEY) ?? "";
});

document.addEventListener("DOMContentLoaded", () => {
  const button = document.getElementById("theme");
  const tell = () => button?.setAttribute("aria-pressed", `${isDark()}`);
  tell();
  system.addEventListener("change", tell);
  button?.addEventListener("click", () => {
    const wantsDark = !isDark();
    // Choosing the system's own theme goes back to following it.
    const theme = wantsDark === system.matches ? "" : wantsDark ? "dark" : "light";
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
    tell();
  });
});
