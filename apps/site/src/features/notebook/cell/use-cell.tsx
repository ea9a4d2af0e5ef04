import type { Replay } from "@halve/judge";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AskSandbox } from "../../../platform/sandbox/protocol.ts";
import { NOT_LOADED, type Sandbox, useSandbox } from "../../../platform/sandbox/use-sandbox.ts";
import type { CellSpec } from "./cell-spec.ts";
import { currentCells, editsTo, publishCell, useEditsTo } from "./notebook.ts";
import { type CellRun, runCell } from "./run-cell.ts";
import { type CellCodeState, useCode } from "./use-code.ts";
import { useVerdict } from "./use-verdict.ts";

export interface CellProps {
  readonly page: string;
  readonly spec: CellSpec;
  /** The names of the cells whose definitions this one sees. */
  readonly earlier: readonly string[];
  /** These three are as the build made them. */
  readonly built: Omit<CellRun, "outputs">;
  readonly listing?: ComponentChildren;
  readonly builtOutput?: ComponentChildren;
}

/** What stands under a cell, with what was run, so that it can be told when it has gone stale. */
export interface Result extends Omit<CellRun, "outputs"> {
  readonly code: string;
  readonly earlierEdits: string;
  readonly output: ComponentChildren;
  /** Of the same code, on an input that the reader typed. */
  readonly replay?: Replay;
  readonly inputProblem?: string | undefined;
}

export interface Cell extends CellCodeState {
  readonly page: string;
  readonly spec: CellSpec;
  readonly result: Result;
  readonly staleness: string | null;
  readonly sandbox: Sandbox;
  /** Shows the result of some work in the sandbox. */
  update(job: (ask: AskSandbox) => Promise<Result>): void;
  run(code: string): void;
}

/** The figures load at the first run. */
export async function resultOf(
  ask: AskSandbox,
  spec: CellSpec,
  earlier: readonly string[],
): Promise<Result> {
  const earlierEdits = editsTo(earlier);
  const [{ outputs, ...run }, drawing] = await Promise.all([
    runCell(ask, spec, currentCells(earlier)),
    import("../output/Outputs.tsx").catch(() => null),
  ]);
  const output = drawing ? (
    <drawing.Outputs outputs={outputs} />
  ) : (
    <p class="problem">{NOT_LOADED}</p>
  );
  return { ...run, code: spec.code, earlierEdits, output };
}

export function useCell({ page, spec, earlier, built, builtOutput }: CellProps): Cell {
  const sandbox = useSandbox("cells");
  const [latest, setLatest] = useState<Result | null>(null);
  const update: Cell["update"] = (job) => void sandbox.start(job, setLatest);
  const clear = (): void => {
    sandbox.cancel();
    setLatest(null);
  };
  const source = useCode(page, spec, clear);
  const { code, ownCode, isFromLink } = source;
  const linked = isFromLink ? code : null;
  useEffect(
    () => publishCell(spec.name, { original: spec.code, current: ownCode, linked }),
    [ownCode, linked],
  );

  // Only the reader's own code earns a verdict to keep. A link's does once it has replaced theirs.
  const [kept, keep] = useVerdict(page, spec.name);
  useEffect(() => {
    const report = latest?.report;
    const isOwn = !isFromLink && latest?.code === ownCode && ownCode !== spec.code;
    if (report && isOwn) keep({ ...latest, report });
  }, [latest, isFromLink, latest?.code === ownCode]);

  const asBuilt: Result = { ...built, code: spec.code, earlierEdits: "", output: builtOutput };
  const asKept = kept && { ...kept, line: kept.report.failure?.line ?? null, output: null };
  const notRun = {
    ...asBuilt,
    code,
    report: null,
    line: null,
    output: <p class="note">Not run yet.</p>,
  };
  // A link's code has no verdict but from a run, even where it is the same as other code.
  const known = isFromLink ? [latest] : [latest, asBuilt, asKept];
  const result =
    known.find((each) => each?.code === code) ??
    latest ??
    (isFromLink ? notRun : (asKept ?? asBuilt));
  const ifEarlierChanged =
    useEditsTo(earlier) === result.earlierEdits ? null : "a cell above changed";

  return {
    ...source,
    page,
    spec,
    result,
    staleness: result.code === code ? ifEarlierChanged : "edited",
    sandbox,
    update,
    run: (current) => update((ask) => resultOf(ask, { ...spec, code: current }, earlier)),
    reset(): void {
      source.reset();
      clear();
    },
  };
}
