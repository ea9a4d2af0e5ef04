import { languageNames, languages } from "@halve/judge/language";

export const languageOptions = languages.map((each) => [each, languageNames[each]] as const);
