export * from "./referee.ts";
export * from "./report.ts";
