import { contains, explainRefusal, formatCount, type Range, readWholeNumber } from "@halve/core";
import { accepted, type Result, refused } from "@halve/core/result";

/** A whole number typed into a field. A problem starts with the field's label. */
export function readNumberField(label: string, text: string, allowed: Range): Result<number> {
  const reading = readWholeNumber(text);
  if (!reading.ok) return refused(`${label}: ${explainRefusal(reading.refusal)}`);
  if (contains(allowed, reading.value)) return accepted(reading.value);
  const [min, max] = [allowed.min, allowed.max].map(formatCount);
  return refused(`${label}: Use a number from ${min} to ${max}.`);
}
