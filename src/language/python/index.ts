import grammar from "@ast-grep/lang-python";
import { registerDynamicLanguage } from "@ast-grep/napi";
import type { LanguageModule } from "../language.js";
import { complete } from "./complete.js";

registerDynamicLanguage({ python: grammar });

export const languageModule: LanguageModule = { grammar: () => "python", complete };
