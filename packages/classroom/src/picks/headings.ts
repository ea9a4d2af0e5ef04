import { wordsOf } from "./cells.ts";

/**
 * What a heading says that its column holds. A `person` tells one pupil from another, a `detail`
 * is neither picks nor counts, and an `amount` is some quantity that may or may not be the counts.
 */
export type Role =
  "pick" | "count" | "share" | "person" | "detail" | "row-number" | "amount" | "unknown";

const PICK_WORDS =
  "numbers?|picks?|picked|guess|choices?|chosen|secrets?|answers?|values?|think of";

/** A heading has a role only if it says `key`, and has no word beyond that and `others`. */
function madeOf(key: string, others: string): RegExp {
  const word = `(${key}|${others.trim().split(/\s+/).join("|")})`;
  return new RegExp(`^(?=.*(^| )(${key})( |$))${word}( ${word})*$`);
}

// One word proves nothing: "Name a number" holds no names, and "How many guesses?" no counts.
const VOCABULARIES: readonly (readonly [Role, RegExp])[] = [
  ["row-number", /^(#|no|nr)$/],
  ["share", madeOf("%|percent|percentage|share|proportion", "of the total class cumulative")],
  [
    "person",
    madeOf(
      "name|surname|student|pupil|respondent|timestamp|email|mail|username|id",
      "what is s your first last full e address response number no #",
    ),
  ],
  [
    "detail",
    madeOf(
      "index|row|roll|seat|register|age|old|year|class|grade|group|period|date|time|phone|notes?|comments?",
      "what which how is are you your in years start completion response number no #",
    ),
  ],
  [
    "count",
    madeOf(
      "counts?|counta|freq|frequency|times|votes|tally|weights?|n|people|students|pupils|total|how many|(number|no|#) of (picks|responses)",
      "number numbers no # of the class who it this that was vote response responses pick picks picked chose chosen",
    ),
  ],
  [
    "pick",
    madeOf(
      `${PICK_WORDS}|of your`,
      `please choose name write down enter type give what which is s was did do you your my student pupil
       a an any the one whole random favou?rite lucky from to between and \\d+`,
    ),
  ],
  [
    "amount",
    /\b(counts?|freq|frequency|times|votes|tally|weights?|how many|(number|no) of)\b|# of/,
  ],
];

const LONGEST_HEADING = 200;

export function roleOf(heading: string): Role {
  if (heading.length > LONGEST_HEADING) return "unknown";
  const words = wordsOf(heading);
  return VOCABULARIES.find(([, pattern]) => pattern.test(words))?.[0] ?? "unknown";
}

/** Too little to prove that a column holds the picks, but enough to doubt that another does. */
export function mentionsPicks(heading: string): boolean {
  return new RegExp(`\\b(${PICK_WORDS})\\b`).test(wordsOf(heading));
}
