export * from "./host.ts";
export * from "./mark-exercise.ts";
export * from "./protocol.ts";
export * from "./table.ts";
