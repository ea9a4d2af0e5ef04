import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { choice, freshSeed, type Schema, wholeNumber } from "../../../platform/links/parameters.ts";
import { namesIn, readSettings } from "../../../platform/links/settings.ts";
import type { Link } from "../../../platform/links/use-link.ts";
import { Demo } from "../../../ui/controls/Demo.tsx";
import { SettingFields } from "../../../ui/controls/SettingsForm.tsx";

/** The seed of the sheets that are in the page's HTML. */
export const BUILT_SEED = 1;

export interface SheetSettings {
  readonly seed: number;
  readonly pages: "all" | "students" | "keys";
}

export const sheetSchema: Schema<SheetSettings> = {
  parameters: {
    seed: wholeNumber("Seed", BUILT_SEED),
    pages: choice("Pages", "all", [
      ["all", "All"],
      ["students", "For students"],
      ["keys", "Keys"],
    ]),
  },
};

export interface Seeded<Content> {
  readonly seed: number;
  readonly content: Content;
}

type LoadState = "ready" | "loading" | "failed";

type Generators = typeof import("./generators.ts");

/** What the wanted seed makes. Until that has loaded, it is what the last seed made. */
export function useSeeded<Content>(
  built: Seeded<Content>,
  wanted: number,
  make: (generators: Generators) => Content,
): Seeded<Content> & { readonly state: LoadState } {
  const [shown, setShown] = useState(built);
  const [failedSeed, setFailedSeed] = useState<number>();

  useEffect(() => {
    if (wanted === shown.seed) return;
    import("./generators.ts").then(
      (generators) => setShown({ seed: wanted, content: make(generators) }),
      () => setFailedSeed(wanted),
    );
  }, [wanted, shown.seed]);

  if (wanted === shown.seed) return { ...shown, state: "ready" };
  return { ...shown, state: wanted === failedSeed ? "failed" : "loading" };
}

interface Props<Settings> {
  readonly link: Link<Settings>;
  readonly state: LoadState;
  readonly children: ComponentChildren;
}

/** The controls, and under them the sheets as they will print. The form has no Apply button. */
export function PrintDesk<Settings extends SheetSettings>({
  link,
  state,
  children,
}: Props<Settings>): JSX.Element {
  const { schema, settings } = link;
  const ref = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [wantsToPrint, setWantsToPrint] = useState(false);
  const hasProblem = problems.length > 0 || state === "failed";

  /** Reads the form into the link. A bad seed is named, and holds back no other setting. */
  const apply = (): void => {
    const form = new FormData(ref.current ?? undefined);
    const read = readSettings(schema, (name) => String(form.get(name)));
    const next =
      read.problems.length > 0 ? { ...read.settings, seed: settings.seed } : read.settings;
    setProblems(read.problems);
    if (namesIn(schema).some((name) => next[name] !== settings[name])) link.change(next);
  };

  // The form may have been changed before the script loaded.
  useEffect(() => {
    if (link.isReady) apply();
  }, [link.isReady]);

  // Printing waits until the sheets have been made.
  useEffect(() => {
    if (!wantsToPrint || state === "loading") return;
    setWantsToPrint(false);
    if (!hasProblem) print();
  }, [wantsToPrint, state]);

  const clearProblems = (): void => setProblems([]);
  const drawSeed = (): void => {
    clearProblems();
    link.change({ ...settings, seed: freshSeed() });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    apply();
  };
  // On a phone, a tap on a button may leave the focus in the field, whose change is then unread.
  const applyAndPrint = (): void => {
    apply();
    setWantsToPrint(true);
  };

  const status = {
    ready: `These sheets have seed ${settings.seed}.`,
    loading: "Making the sheets…",
    failed: "The new sheets could not be loaded. Check your connection and reload the page.",
  }[state];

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
