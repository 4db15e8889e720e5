import type { LanguageModule } from "../language.js";
import { openBatcher } from "./batcher.js";
import { complete } from "./complete.js";
import { mend, mendImports } from "./mend.js";

export const languageModule: LanguageModule = {
  grammar: () => "go",
  complete,
  openBatcher,
  isRejection: (complaint) => /\(typecheck\)$/m.test(complaint),
  mend,
  finishFix: mendImports,
  prune: mend,
};
