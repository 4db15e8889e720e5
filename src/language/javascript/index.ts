import { Lang } from "@ast-grep/napi";
import type { LanguageModule } from "../language.js";
import { complete } from "./complete.js";

/** One grammar for every dialect lets roles and hazards be written once. */
export const languageModule: LanguageModule = { grammar: () => Lang.TypeScript, complete };
