import { countOf } from "@halve/core";
import { type KindName, kindOf } from "../../platform/store/keys.ts";

const OTHER = ["setting"] as const;

const nouns: Partial<Record<KindName, readonly [one: string, many?: string]>> = {
  cell: ["cell of code", "cells of code"],
  linked: ["edit of shared code", "edits of shared code"],
  passed: ["passed exercise"],
  verdict: ["verdict"],
  prediction: ["prediction"],
  answer: ["answer"],
  game: ["game"],
  bisect: ["game"],
  picks: ["list of picks", "lists of picks"],
  "lab-picks": ["list of picks", "lists of picks"],
  tally: ["tally", "tallies"],
  points: ["marking scheme"],
  lab: ["lab form"],
  draft: ["unsent line"],
  aside: ["thing set aside", "things set aside"],
  place: ["place in a demo", "places in demos"],
};

function nounOf(name: string): readonly [one: string, many?: string] {
  const kind = kindOf(name);
  return (kind && nouns[kind]) ?? OTHER;
}

/** Such as "2 cells of code, 5 answers and 1 game". */
export function countEntries(names: readonly string[]): string {
  const all = names.map(nounOf);
  const kinds = [
    ...new Map([...Object.values(nouns), OTHER].map((noun) => [noun[0], noun])).values(),
  ];
  const counts = kinds.flatMap(([one, many]) => {
    const count = all.filter(([each]) => each === one).length;
    return count === 0 ? [] : [countOf(count, one, many)];
  });
  return new Intl.ListFormat("en-GB").format(counts);
}

/** Such as "Cell of code: learn/sorted-arrays, write-the-search". */
export function titleOf(name: string): string {
  const [noun] = nounOf(name);
  const place = name.split(":").slice(1).join(", ").replace(/\?$/, "");
  return `${noun.charAt(0).toUpperCase()}${noun.slice(1)}${place && `: ${place}`}`;
}
