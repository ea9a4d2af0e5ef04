import type { Slip } from "@halve/core/check";
import { spreadOut } from "./solution.js";

type Places = readonly number[];

export const slips: readonly Slip[] = [
  {
    search: (places: Places, count: number) => spreadOut(places, count) + 1,
    cause: "It returns the first gap that cannot be kept. The answer is the one before.",
  },
  {
    search: (places: Places, count: number) => spreadOut(places, count) - 1,
    cause:
      "Each answer is one too small. Check that people exactly the gap apart count as far enough, and which bound you return.",
  },
  {
    search: (places: Places, count: number) => spreadOut(places, count + 1),
    cause:
      "It finds the gap for one person too many. Check that the one on the first bench is counted, and that exactly enough will do.",
  },
  {
    search: (places: Places, count: number) =>
      Math.floor((Math.max(...places) - Math.min(...places)) / (count - 1)),
    cause: "It spaces the people evenly, but they can sit only where there is a bench.",
  },
];
