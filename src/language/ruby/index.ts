import type { LanguageModule } from "../language.js";
import { complete } from "./complete.js";

export const languageModule: LanguageModule = { grammar: () => "ruby", complete };
