import type { LanguageModule } from "../language.js";
import { openBatcher } from "./batcher.js";
import { bundle } from "./bundle.js";
import { complete } from "./complete.js";
import { withoutNeedlessIncludes } from "./headers.js";

export const languageModule: LanguageModule = {
  grammar: () => "cpp",
  complete,
  bundle,
  openBatcher,
  isRejection: (complaint) => /^(?:\S+:\d+:\d+: )?(?:fatal )?error: /m.test(complaint),
  prune: withoutNeedlessIncludes,
};
