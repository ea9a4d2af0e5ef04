// `@halve/core/input`: what Halve's other packages need beyond the public entry.

export { fileSizeProblem } from "../limits.ts";
export { type Room, readArray, readSortedArray } from "./array.ts";
