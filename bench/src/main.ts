import { basename } from "node:path";
import { printNotice, redrawStatus, runCommand, UsageError } from "@halve/node/terminal";
import { FILTER_EXAMPLES, type Options, parseOptions } from "./options.ts";
import { runPeers } from "./peers/run.ts";
import { planCases, rehearsalsFor } from "./plan.ts";
import { rehearse } from "./rehearsal.ts";
import { PAGE, updatedPage } from "./report/page.ts";
import { formatReport } from "./report/report.ts";
import { runCases } from "./run.ts";
import { changesSince } from "./saved/changes.ts";
import { checkSavable, readRun, replaceFile, toJson } from "./saved/file.ts";

async function benchmark(options: Options): Promise<void> {
  const { filter, seed, json, save, against, peers } = options;
  const saved = against === undefined ? undefined : readRun(against);
  if (save !== undefined) checkSavable(save);
  const plan = planCases(options);
  if (Object.values(plan).flat().length === 0 && !peers) {
    throw new UsageError(`No case matches "${filter}". Try ${FILTER_EXAMPLES}.`);
  }
  const rehearsals = rehearsalsFor(plan, seed);
  for (const path of [...options.files, ...(options.search ?? [])]) {
    const isTimed = rehearsals.some((rehearsal) => rehearsal.path === path);
    if (!isTimed) printNotice(`The filter "${filter}" leaves out ${basename(path)}.`);
  }
  for (const rehearsal of rehearsals) await rehearse(rehearsal);

  const run = { ...runCases(plan, seed), peers: peers ? runPeers(seed) : null };
  redrawStatus("");
  const changes = saved && changesSince(saved, run);
  process.stdout.write(json ? toJson({ ...run, changes }) : formatReport(run, saved));
  if (save !== undefined) replaceFile(save, toJson(run));
}

await runCommand(async () => {
  const options = parseOptions(process.argv.slice(2));
  try {
    if (options.updateDocs) replaceFile(PAGE, updatedPage());
    else await benchmark(options);
  } finally {
    redrawStatus("");
  }
});
