export * from "./bounds.ts";
export * from "./solve.ts";
