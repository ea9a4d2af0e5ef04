import { runHalve } from "./program.ts";

await runHalve(process.argv.slice(2));
