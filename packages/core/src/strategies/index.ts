// `@halve/core/strategies`: what Halve's other packages need beyond the public entry.

export { eachStep, guessesOf } from "../search/strategy.ts";
export { catalogEntry, unknownStrategy } from "./catalog.ts";
