import { Links } from "../links.js";

const { dataset } = document.documentElement;

export const links = new Links(dataset.root ?? "/", "static" in dataset);

/** An element that the page is known to have. */
export function required<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** A static site keeps its data in scripts, because a page from file:// may not fetch. */
export const loadData = <T>(url: string): Promise<T> =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.onload = () => resolve((globalThis as { fixhuntData?: T }).fixhuntData as T);
    script.onerror = () => reject(new Error(`Cannot load ${url}.`));
    document.head.append(script);
  });
