import morphdom from "morphdom";
import type { Scene } from "../run/scene.js";
import { RunView } from "../run/view.js";

/** Changes only what differs, so that focus, selection, open folds and a form's refusal all stay. */
export function paint(stage: HTMLElement, scene: Scene): void {
  morphdom(stage.firstElementChild as Element, `${RunView(scene)}`, {
    onBeforeElUpdated(shown, next) {
      if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
      return !(shown instanceof HTMLFormElement || shown.isEqualNode(next));
    },
  });
}
