import { languages } from "@halve/judge/language";
import type { JSX } from "preact";
import { languageOptions } from "../../../platform/language/choice.ts";
import { sitePath } from "../../../platform/links/address.ts";
import { keyOf } from "../../../platform/store/keys.ts";
import { useStored } from "../../../platform/store/use-stored.ts";
import { CopyButton } from "../../../ui/controls/CopyButton.tsx";
import { Options } from "../../../ui/controls/Options.tsx";
import { idsIn } from "../../practice/homework.ts";
import type { Group } from "../../practice/Rungs.tsx";
import "../link-makers.css";

/** Makes a link that sets a language and some exercises. The last one made is kept. */
export function HomeworkLink({ groups }: { readonly groups: readonly Group[] }): JSX.Element {
  const [kept, keep, isLoaded] = useStored(keyOf("place", "homework-link"));
  const query = new URLSearchParams(kept ?? "");
  const language = languages.find((each) => each === query.get("language")) ?? "python";
  const ids = idsIn(query.get("homework"));
  const choose = (asked: string, chosen: readonly string[]): void =>
    keep(`language=${asked}&homework=${chosen.join()}`);
  const toggle = (toggled: string): void => {
    const all = groups.flatMap(({ rungs }) => rungs.map(({ id }) => id));
    const isChosen = (id: string): boolean => ids.includes(id) !== (id === toggled);
    choose(language, all.filter(isChosen));
  };
  const href = ids.length === 0 ? null : location.origin + sitePath(`/practice/?${kept}`);

  return (
    <section class="demo homework-link" aria-label="Homework link">
      <Options
        question="Language"
        options={languageOptions}
        chosen={language}
        onChoose={(asked) => choose(asked, ids)}
      />
      <div class="groups">
        {groups.map(({ title, rungs }) => (
          <fieldset key={title} disabled={!isLoaded}>
            <legend class="eyebrow">{title}</legend>
            {rungs.map(({ id, title }) => (
              <label key={id} class="check">
                <input type="checkbox" checked={ids.includes(id)} onChange={() => toggle(id)} />
                {title}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <p class="address" role="status">
        {href === null ? (
          "Tick an exercise, and your link will appear here."
        ) : (
          <a href={href}>{href}</a>
        )}
      </p>
      {href !== null && (
        <div class="row">
          <CopyButton label="Copy link" text={() => href} isPrimary />
        </div>
      )}
    </section>
  );
}
