// An entry of its own, so that a process which only times need not load the saved format's schema.
export * from "./games.ts";
export * from "./secrets.ts";
export * from "./timing.ts";
