import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { readForm } from "../browser/settings.ts";
import type { Link } from "../browser/use-link.ts";
import { Problem } from "./Problem.tsx";
import { SettingFields } from "./SettingFields.tsx";

/** Edits every setting of a link. Bad input is named and left in its field. */
export function SettingsForm<Settings>({ link }: { readonly link: Link<Settings> }): JSX.Element {
  const [problems, setProblems] = useState<readonly string[]>([]);

  const apply = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const read = readForm(link.schema, (name) => String(form.get(name)));
    setProblems(read.problems);
    if (read.problems.length === 0) link.change(read.settings);
  };
  return (
    <form class="stack" aria-label="Settings" onSubmit={apply}>
      <div class="fields">
        <SettingFields link={link} />
        <button type="submit">Apply</button>
      </div>
      <Problem text={problems.join(" ")} />
    </form>
  );
}
