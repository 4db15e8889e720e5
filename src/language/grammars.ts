import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { registerDynamicLanguage } from "@ast-grep/napi";
import { packagePath } from "../core/paths.js";

const PREFIX = "@ast-grep/lang-";

let isRegistered = false;

/** Registers every grammar that the package depends on, because ast-grep ignores all calls but the first. */
export function registerGrammars(): void {
  if (isRegistered) return;
  isRegistered = true;
  const { dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const require = createRequire(import.meta.url);
  const packages = Object.keys(dependencies).filter((name) => name.startsWith(PREFIX));
  registerDynamicLanguage(Object.fromEntries(packages.map((name) => [name.slice(PREFIX.length), require(name)])));
}
