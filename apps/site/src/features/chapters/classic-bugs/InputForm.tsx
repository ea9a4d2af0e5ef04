import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../../platform/links/use-link.ts";
import { Problem } from "../../../ui/controls/Problem.tsx";
import { SettingFields } from "../../../ui/controls/SettingsForm.tsx";
import type { Input } from "./input.ts";

/** Unlike a form of settings, this takes an empty field for an empty array. */
export function InputForm({ link }: { readonly link: Link<Input> }): JSX.Element {
  const { parameters } = link.schema;
  const [problem, setProblem] = useState<string | null>(null);

  const send = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const array = parameters.array.read(String(form.get("array")));
    const target = parameters.target.read(String(form.get("target")));
    if (!array.ok) setProblem(`${parameters.array.label}: ${array.refusal}`);
    else if (!target.ok) setProblem(`${parameters.target.label}: ${target.refusal}`);
    else {
      setProblem(null);
      link.change({ array: array.value, target: target.value });
    }
  };

  return (
    <form onSubmit={send}>
      <SettingFields link={link} />
      <button type="submit" class="primary" disabled={!link.isReady}>
        Search
      </button>
      <Problem text={problem} />
    </form>
  );
}
