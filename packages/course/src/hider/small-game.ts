import type { Highs } from "highs";
import { asChances, blend, type MixedTree, type Mixes, type Tree } from "./bounds.ts";

/** Smaller chances are the solver's rounding noise. */
const NEGLIGIBLE = 1e-12;
const PRIMAL_SIMPLEX = 4;

const SOLVER_OPTIONS = {
  output_flag: false,
  presolve: "off",
  // After a column is added the last answer is still feasible, so this method resumes from it.
  simplex_strategy: PRIMAL_SIMPLEX,
  primal_feasibility_tolerance: 1e-10,
  dual_feasibility_tolerance: 1e-10,
};

/** The game in which the guesser may use only the trees added so far, and their mirror images. */
export interface SmallGame {
  /** Adds a tree, and solves the game again. */
  solveWith(tree: Tree): Mixes & { readonly value: number };
  dispose(): void;
}

let loading: Promise<Highs> | undefined;

/** The solver is megabytes of WebAssembly, so it loads once, when there is a game to solve. */
function loadHighs(): Promise<Highs> {
  // The package's types describe its CommonJS build, where the loader lies one level deeper.
  loading ??= import("highs").then(({ default: load }) =>
    (load as unknown as () => Promise<Highs>)(),
  );
  return loading;
}

function cleaned(values: readonly number[]): number[] {
  return asChances(values.map((value) => (value > NEGLIGIBLE ? value : 0)));
}

/**
 * The linear program: give the trees chances that add up to 1, and minimise a ceiling on every
 * secret's mean cost. Its dual values are the chooser's mix. A tree is played as often as its
 * mirror image, so a secret and its mirror image cost the same, and share a row.
 */
export async function createSmallGame(size: number): Promise<SmallGame> {
  const highs = await loadHighs();
  const model = highs.createModel();
  model.options.set(SOLVER_OPTIONS);

  const secretRows = Array.from({ length: Math.ceil(size / 2) }, (_, row) => row);
  const totalRow = secretRows.length;
  const noEntries = { indices: [], values: [] };
  for (const _ of secretRows) model.addRow(0, highs.infinity, noEntries);
  model.addRow(1, 1, noEntries);
  // Column 0 is the ceiling.
  model.addCol(1, 0, highs.infinity, { indices: secretRows, values: secretRows.map(() => 1) });

  const trees: Tree[] = [];
  return {
    solveWith(tree: Tree): Mixes & { readonly value: number } {
      const costs = blend(tree, tree.toReversed(), 1 / 2).slice(0, totalRow);
      const values = [...costs.map((cost) => -cost), 1];
      model.addCol(0, 0, highs.infinity, { indices: [...secretRows, totalRow], values });
      trees.push(tree);

      model.run();
      const { colValue, rowDual } = model.getSolution();
      const [value = Number.NaN, ...chances] = colValue;
      const lowHalf = Array.from({ length: size }, (_, place) =>
        place < totalRow ? (rowDual[place] as number) : 0,
      );
      const guesser = cleaned(chances)
        .map((chance, column) => ({ chance, depths: trees[column] as Tree }))
        .filter(({ chance }) => chance > 0)
        .flatMap(withMirrorImage);
      return { value, chooser: cleaned(blend(lowHalf, lowHalf.toReversed(), 1 / 2)), guesser };
    },
    dispose: (): void => model.dispose(),
  };
}

function withMirrorImage(tree: MixedTree): MixedTree[] {
  const mirrored = tree.depths.toReversed();
  if (mirrored.every((depth, place) => depth === tree.depths[place])) return [tree];
  return [tree.depths, mirrored].map((depths) => ({ chance: tree.chance / 2, depths }));
}
