import type { LanguageModule } from "../language.js";
import { complete } from "./complete.js";

export const languageModule: LanguageModule = {
  grammar: () => "python",
  complete,
  openModules: async (project) => (await import("./modules.js")).openModules(project),
};
