// An entry of its own too, since every page with a cell needs it and none of the rest.

export const languages = ["javascript", "python"] as const;

export type Language = (typeof languages)[number];

export const languageNames: Readonly<Record<Language, string>> = {
  javascript: "JavaScript",
  python: "Python",
};

/** A name from JavaScript, as the language would write it. */
export function nameIn(language: Language, name: string): string {
  return language === "python" ? name.replace(/[A-Z]/g, "_$&").toLowerCase() : name;
}

const signs: Readonly<Record<Language, RegExp>> = {
  javascript: /^[^#\n]*(\bfunction\b[\w\s]*\(|\b(let|const|var) \w+ *=|=>|\bconsole\.log\()/m,
  python: /^[ \t\uFEFF]*(def \w+ *\(|(elif|while|if|for) [^{};]*:\s*(#.*)?$|print\()/m,
};

/** The language that some code shows signs of. Null if it shows those of both, or of neither. */
export function languageOf(source: string): Language | null {
  const code = source.replace(/\/\*.*?\*\/|("{3}|'{3}).*?\1/gs, "");
  const [first = null, second] = languages.filter((each) => signs[each].test(code));
  return second === undefined ? first : null;
}

/** A cell or a file is Python if its name ends in `.py`. */
export function languageOfName(name: string): Language {
  return /\.py$/i.test(name) ? "python" : "javascript";
}

/** "search" in Python is "search.py". Either name may be given. */
export function cellNameIn(language: Language, name: string): string {
  return name.replace(/\.py$/, "") + (language === "python" ? ".py" : "");
}
