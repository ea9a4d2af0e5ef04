import type { ComponentChildren, JSX } from "preact";
import type { Link } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { SettingFields } from "../../../ui/controls/SettingsForm.tsx";
import type { SheetSettings } from "./settings.ts";
import { usePrint } from "./use-print.ts";
import type { LoadState } from "./use-seeded.ts";
import { useSheetForm } from "./use-sheet-form.ts";
import "./print-desk.css";

interface Props<Settings> {
  readonly link: Link<Settings>;
  readonly state: LoadState;
  readonly children: ComponentChildren;
}

/** The controls, and under them the sheets as they will print. */
export function PrintDesk<Settings extends SheetSettings>({
  link,
  state,
  children,
}: Props<Settings>): JSX.Element {
  const { ref, problems, apply, clearProblems, drawSeed } = useSheetForm(link);
  const status = {
    ready: `These sheets have seed ${link.settings.seed}.`,
    loading: "Making the sheets…",
    failed: "The new sheets could not be loaded. Check your connection and reload the page.",
  }[state];
  const hasProblem = problems.length > 0 || state === "failed";
  const askToPrint = usePrint(state === "loading", hasProblem);

  const submit = (event: Event): void => {
    event.preventDefault();
    apply();
  };
  // On a phone, a tap on a button may leave the focus in the field, whose change is then unread.
  const applyAndPrint = (): void => {
    apply();
    askToPrint();
  };

  return (
    <div class="print-desk">
      <Demo title="Printing" link={link}>
        <form ref={ref} class="fields" onInput={clearProblems} onChange={apply} onSubmit={submit}>
          <SettingFields link={link} />
        </form>
        <div class="row">
          <button type="button" class="primary" aria-disabled={hasProblem} onClick={applyAndPrint}>
            Print
          </button>
          <button type="button" onClick={drawSeed}>
            New seed
          </button>
        </div>
        <p class={hasProblem ? "problem" : "note"} role="status">
          {problems.join(" ") || status}
        </p>
      </Demo>
      {children}
    </div>
  );
}
