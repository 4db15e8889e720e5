/** A browser may keep even a "no-store" page alive for Back, and its reader may have signed out by then. */
export function forgetOnLeaving(): void {
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    document.title = "fixhunt";
    document.body.replaceChildren();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
