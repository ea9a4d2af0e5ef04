// A mistake that stops the game would fail every check. So the game is tried again, past that mistake.
import type { ConsoleProgram, StandIn } from "@halve/judge/python";
import type { CheckFindings, Finding } from "./finding.ts";

const failuresIn = (findings: CheckFindings): number =>
  Object.values(findings).filter(Boolean).length;

function failedInBoth<Key extends string>(
  first: CheckFindings<Key>,
  second: CheckFindings<Key>,
  choose: (first: Finding, second: Finding) => Finding,
): CheckFindings<Key> {
  const entries = (Object.keys(first) as Key[]).map((key) => {
    const [one, other] = [first[key], second[key]];
    return [key, one && other && choose(one, other)];
  });
  return Object.fromEntries(entries);
}

/** For functions that have failed their own checks. What fails with right ones too is a further mistake. */
export function withStandIns<Key extends string>(
  program: ConsoleProgram,
  standIns: Readonly<Record<string, StandIn>>,
  tryChecks: (program: ConsoleProgram) => CheckFindings<Key>,
): CheckFindings<Key> {
  const first = tryChecks(program);
  const names = Object.keys(standIns);
  if (names.length === 0 || failuresIn(first) === 0) return first;
  return failedInBoth(first, tryChecks(program.with({ standIns })), (_, finding) => ({
    ...finding,
    message: `${finding.message} (This run had a stand-in for ${names.join(" and ")}.)`,
  }));
}

/** A `print` that crashes costs the check that wanted its line. If none did, nothing is forgiven. */
export function pastFailedPrints<Key extends string>(
  program: ConsoleProgram,
  first: CheckFindings<Key>,
  tryChecks: (program: ConsoleProgram) => CheckFindings<Key>,
): CheckFindings<Key> {
  const crashes = Object.values<Finding | null>(first).filter((finding) => finding?.isCrash);
  if (crashes.length === 0 || failuresIn(first) === 1) return first;
  const second = tryChecks(program.with({ skipsFailedPrints: true }));
  const left = failedInBoth(first, second, (finding) => finding);
  return failuresIn(left) === 0 ? first : left;
}
