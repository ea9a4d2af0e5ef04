// `@halve/core/input`: what Halve's other packages need beyond the public entry.

export { type Room, readArray, readSortedArray } from "./array.ts";
export { fileSizeProblem } from "./file-size.ts";
