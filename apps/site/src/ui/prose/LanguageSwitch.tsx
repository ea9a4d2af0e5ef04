import { languageNames, languages } from "@halve/judge/language";
import { useEffect, useState } from "preact/hooks";
import { languageInLink } from "../../platform/language/before-paint.ts";
import { chooseLanguage, useLanguage } from "../../platform/language/choice.ts";
import { useLinkNotice } from "../controls/LinkNotice.tsx";
import "./language-switch.css";

const UNKNOWN = "The language can be javascript or python.";

export function LanguageSwitch(): JSX.Element {
  const chosen = useLanguage();
  const [problems, setProblems] = useState<readonly string[]>([]);
  useLinkNotice(problems);
  useEffect(() => {
    const isAsked = new URLSearchParams(location.search).has("language");
    if (isAsked && languageInLink(location) === null) setProblems([UNKNOWN]);
  }, []);
  return (
    <fieldset class="language-switch row">
      <legend>Code in</legend>
      {languages.map((language) => (
        <button
          key={language}
          type="button"
          value={language}
          aria-pressed={language === (chosen ?? "javascript")}
          onClick={() => chooseLanguage(language)}
        >
          {languageNames[language]}
        </button>
      ))}
    </fieldset>
  );
}
