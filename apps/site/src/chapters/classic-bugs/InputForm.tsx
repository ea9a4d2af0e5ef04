import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../browser/use-link.ts";
import { Problem } from "../../controls/Problem.tsx";
import { SettingFields } from "../../controls/SettingFields.tsx";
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
    if ("problem" in array) setProblem(`${parameters.array.label}: ${array.problem}`);
    else if ("problem" in target) setProblem(`${parameters.target.label}: ${target.problem}`);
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
