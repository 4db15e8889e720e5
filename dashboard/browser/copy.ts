import { required } from "./page.js";

const SHOWN_MS = 1500;

export function copyOnClick(): void {
  document.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest("[data-copy]");
    if (!button) return;
    const text = required("pre", button.closest("figure") as Element);
    try {
      await navigator.clipboard.writeText(text.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(text);
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), SHOWN_MS);
  });
}
