export interface TreeOnThree {
  readonly name: string;
  /** The guesses that the secrets 1, 2 and 3 cost. */
  readonly costs: readonly number[];
}

export const SECRETS = [1, 2, 3];

function inOrder(...guesses: number[]): TreeOnThree {
  return { name: guesses.join(", "), costs: SECRETS.map((secret) => guesses.indexOf(secret) + 1) };
}

const middleFirst: TreeOnThree = { name: "Middle first", costs: [2, 1, 2] };
const endsFirst = [inOrder(1, 3, 2), inOrder(3, 1, 2)];

/** Every tree on 1 to 3. */
export const treesOnThree: readonly TreeOnThree[] = [
  middleFirst,
  ...endsFirst,
  inOrder(1, 2, 3),
  inOrder(3, 2, 1),
];

/** Each secret's mean, if the middle comes first with this chance, and both ends otherwise. */
export function meansWhen(chance: number): number[] {
  const ofEach = (1 - chance) / endsFirst.length;
  return middleFirst.costs.map((cost, place) =>
    endsFirst.reduce((mean, { costs }) => mean + ofEach * (costs[place] ?? 0), chance * cost),
  );
}

export function totalFor({ costs }: TreeOnThree, secrets: readonly number[]): number {
  return secrets.reduce((total, secret) => total + (costs[secret - 1] ?? 0), 0);
}
