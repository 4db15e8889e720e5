import { createRequire } from "node:module";
import { registerDynamicLanguage } from "@ast-grep/napi";
import { MANIFEST } from "../core/manifest.js";

const PREFIX = "@ast-grep/lang-";

let isRegistered = false;

/** Registers every grammar that the package depends on, because ast-grep ignores all calls but the first. */
export function registerGrammars(): void {
  if (isRegistered) return;
  isRegistered = true;

  const require = createRequire(import.meta.url);
  const packages = Object.keys(MANIFEST.dependencies).filter((name) => name.startsWith(PREFIX));
  registerDynamicLanguage(Object.fromEntries(packages.map((name) => [name.slice(PREFIX.length), require(name)])));
}
