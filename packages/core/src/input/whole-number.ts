import { limits } from "../limits.ts";
import { accepted, refused } from "../result.ts";
import { type Reading, readWith } from "./reading.ts";

const SIGN = /^[+\-\u2212]/;
/** 1,000 or 1 000 or 1_000, with one kind of separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([, _])\d{3}(?:\1\d{3})*(?=$|\.)/;
/** 1.000 is a thousand in much of the world, and 1,5 is one and a half there. */
const AMBIGUOUS = /^(?:[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?|\d+(?:,\d+)+)$/;
const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/;

const MOST_DIGITS = String(limits.wholeNumber).length;

/** Works on the digits, since `Number` would round 5.0000000000000001 to a whole number. */
function readMagnitude(text: string): Reading<number> {
  const match = DECIMAL.exec(text);
  if (!match) return refused("invalid");
  const [, whole = "", fraction = "", exponent = "0"] = match;
  const digits = (whole + fraction).replace(/^0+/, "");
  const significant = digits.replace(/0+$/, "");
  if (significant === "") return accepted(0);

  const zeros = digits.length - significant.length + Number(exponent) - fraction.length;
  if (zeros < 0) return refused("invalid");
  if (significant.length + zeros > MOST_DIGITS) return refused("too-large");
  const value = Number(significant + "0".repeat(zeros));
  return value > limits.wholeNumber ? refused("too-large") : accepted(value);
}

export function readWholeNumber(text: string): Reading<number> {
  return readWith(text, (tidied) => {
    const unsigned = tidied.replace(SIGN, "");
    const isNegative = unsigned !== tidied && !tidied.startsWith("+");
    if (!GROUPED.test(unsigned) && AMBIGUOUS.test(unsigned)) return refused("ambiguous");

    const magnitude = readMagnitude(unsigned.replace(GROUPED, (run) => run.replace(/\D/g, "")));
    // Subtracting from zero keeps "-0" from becoming negative zero.
    return magnitude.ok && isNegative ? accepted(0 - magnitude.value) : magnitude;
  });
}
