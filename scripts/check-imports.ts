import { problemsIn, readWorkspace } from "./import-rules.ts";

for (const problem of problemsIn(readWorkspace())) {
  console.error(problem);
  process.exitCode = 1;
}
