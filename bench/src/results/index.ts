export * from "./figures.ts";
export * from "./format.ts";
export * from "./overtaking.ts";
export * from "./spread.ts";
