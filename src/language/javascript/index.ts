import { Lang } from "@ast-grep/napi";
import type { LanguageModule } from "../language.js";
import { complete } from "./complete.js";

/** TypeScript's two grammars share their kinds and read every dialect, so roles and hazards are written once. */
export const languageModule: LanguageModule = {
  grammar: (extension) => (extension === "tsx" ? Lang.Tsx : Lang.TypeScript),
  complete,
  // A hunt has no use for the compiler that this loads.
  openModules: async (project) => (await import("./modules.js")).openModules(project),
};
