import type { LanguageSupport } from "@codemirror/language";

/** All that the editor knows of a language. */
export interface EditorLanguage {
  readonly syntax: LanguageSupport;
  /** One step of indentation. */
  readonly indent: string;
  /** Each character is a key. With the three that every language has, 17 fill a phone's two rows. */
  readonly symbols: string;
}

/** A reader fetches only the grammar of the language that they edit. */
export const loadLanguage = {
  /** TypeScript too. */
  async javascript(): Promise<EditorLanguage> {
    const { javascript } = await import("@codemirror/lang-javascript");
    return { syntax: javascript({ typescript: true }), indent: "  ", symbols: "()[]{};=<>+-*/!|." };
  },
  async python(): Promise<EditorLanguage> {
    const { python } = await import("@codemirror/lang-python");
    return { syntax: python(), indent: "    ", symbols: '()[]:_,=<>+-*/!".' };
  },
};
