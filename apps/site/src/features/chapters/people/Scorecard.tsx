import {
  createRng,
  formatMean,
  heldOutMeans,
  heldOutProblem,
  type Weights,
  weightedMean,
} from "@halve/core";
import { totalOf } from "@halve/core/analysis";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DataTable } from "../../../ui/figures/DataTable.tsx";
import { costsFor, SPLIT_SEED } from "./scores.ts";

interface Props {
  readonly caption: string;
  readonly counts: Weights;
  /** Other people's picks, to try the tree on. */
  readonly survey?: Weights;
}

function meansRow(heading: string, ...means: number[]): string[] {
  return [heading, ...means.map((mean) => formatMean(mean, 2))];
}

/** A link can bring 100,000 picks, and so many need few splits to settle. */
const MOST_SPLITS = 200;
const MOST_DEALT = 2_000_000;

function heldOutRow(counts: Weights): string[] {
  const splits = Math.min(MOST_SPLITS, Math.ceil(MOST_DEALT / totalOf(counts)));
  const { binary, unseen } = heldOutMeans(counts, createRng(SPLIT_SEED), { splits });
  return meansRow("Mean on a held-out half", binary, unseen);
}

/** What a tree fitted to some picks gains, and what it costs. */
export function Scorecard({ caption, counts, survey }: Props): JSX.Element {
  const { binary, best } = costsFor(counts);
  const rowFor = (heading: string, weights: Weights): string[] =>
    meansRow(heading, weightedMean(binary, weights), weightedMean(best, weights));
  const problem = heldOutProblem(counts);
  const heldOut = useMemo(() => (problem === null ? [heldOutRow(counts)] : []), [counts]);
  const even = counts.map(() => 1);
  const rows = [
    rowFor("Mean on its own picks", counts),
    ...heldOut,
    ...(survey ? [rowFor("Mean on the survey", survey)] : []),
    rowFor("Mean on even secrets", even),
    ["Worst case", Math.max(...binary), Math.max(...best)],
  ];
  return (
    <>
      <DataTable caption={caption} columns={["Guesses", "Binary", "Fitted"]} rows={rows} />
      {problem && <p class="note">No half was held out. {problem}</p>}
    </>
  );
}
