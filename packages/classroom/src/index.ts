export * from "./intake/limits.ts";
export { isLitter } from "./intake/names.ts";
export * from "./intake/read-class.ts";
export type * from "./intake/student.ts";
export * from "./printable.ts";
export * from "./results/formats.ts";
export * from "./results/scores.ts";
