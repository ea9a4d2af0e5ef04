import { yourFileNames } from "../yours/yours.ts";
import type { YourCode } from "./with-yours.ts";

const SHOWS = /\bshow(Costs|Tree)?\b/;
const QUIET_SHOWS = `// Only a cell can show things, so here these do nothing.
Object.assign(globalThis, { show() {}, showCosts() {}, showTree() {} });`;

const COMMON_JS = /\bmodule\.exports\b|^\s*exports\./m;
const COMMON_JS_NAMES = "const module = { exports: {} };\nconst { exports } = module;";

/** A module has room for one default export, so any that is not the strategy must give way. */
function withoutDefaultExport(code: string): string {
  return code
    .replace(/^(\s*)export\s+default\s+(?=(function|class)\s+\w)/m, "$1")
    .replace(/^(\s*)export\s+default\b/m, "$1export const formerDefault =")
    .replace(/(\bexport\s*\{[^}]*\bas\s+)default\b/, "$1formerDefault");
}

function withStrategyExported({ code, functionName }: YourCode): string[] {
  if (COMMON_JS.test(code)) {
    const member = functionName === null ? "" : `.${functionName} ?? ${functionName}`;
    return [COMMON_JS_NAMES, code, `export default module.exports${member};`];
  }
  if (functionName === null) return [code];
  return [withoutDefaultExport(code), `export default ${functionName};`];
}

/** The reader's cell as a file in which `halve compare` finds the function that the lab ran. */
export function strategyFile(yourCode: YourCode): File {
  const name = yourFileNames[yourCode.language];
  if (yourCode.language === "python") return new File([yourCode.code, "\n"], name);
  const parts = [
    ...(SHOWS.test(yourCode.code) ? [QUIET_SHOWS] : []),
    ...withStrategyExported(yourCode),
  ];
  return new File([parts.join("\n\n"), "\n"], name, { type: "application/typescript" });
}
