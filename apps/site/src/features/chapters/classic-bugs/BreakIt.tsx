import type { JSX } from "preact";
import { useLink } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { InputForm } from "./InputForm.tsx";
import { inputSchema } from "./input.ts";
import { Looks } from "./Looks.tsx";
import { type Bug, runBroken } from "./searches.ts";
import "./break-it.css";

interface Props {
  readonly bug: Bug;
  readonly title: string;
}

/** Runs a broken search on the reader's input, and says whether the bug showed. */
export function BreakIt({ bug, title }: Props): JSX.Element {
  const link = useLink(inputSchema, bug);
  const { array, target } = link.settings;
  const { looks, isBroken, sentence } = runBroken(bug, array, target);

  return (
    <Demo title={title} class="break-it" link={link}>
      <p class="eyebrow">{title}</p>
      <InputForm link={link} />
      <Looks array={array} target={target} looks={looks} />
      <p role="status">
        <span class="marked" data-tone={isBroken ? "problem" : "plain"}>
          {isBroken ? "You broke it." : "The bug stayed hidden."}
        </span>{" "}
        {sentence}
      </p>
    </Demo>
  );
}
