export { simulateOnThreads } from "./simulate.ts";
