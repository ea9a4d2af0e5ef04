import type { Histogram } from "@halve/core";
import { serveStrategies } from "../guard/index.ts";
import type { FilesOrder } from "./files.ts";
import { playBlocks } from "./play-blocks.ts";

await serveStrategies<FilesOrder, Histogram[]>(async (load, { work, member, size }, guard) => {
  // The blocks are dealt round the crew like cards.
  let round = 0;
  return playBlocks(await load(work.job.seed), work, () => member + size * round++, guard.progress);
});
