/** A value, or why there is none. What a user gets wrong is returned like this, and never thrown. */
export type Result<Value, Refusal = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accepted<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refused<const Refusal>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}
