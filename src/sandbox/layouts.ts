import type { Image } from "./sandbox.js";

/** What each image that a back end has prepared stands for. */
export class Layouts<Layout> {
  readonly #byId = new Map<string, Layout>();

  add(layout: Layout, id = JSON.stringify(layout)): Image {
    this.#byId.set(id, layout);
    return { id };
  }

  of({ id }: Image): Layout {
    const layout = this.#byId.get(id);
    if (!layout) throw new Error(`This sandbox did not prepare the image ${id}.`);
    return layout;
  }
}
