import { formatMean, guessCount, judge, type Range, type Weights, weightedMean } from "@halve/core";
import type { JSX } from "preact";
import { numeral, slotAxis, spanText } from "./axis.ts";
import { meanOf } from "./bins.ts";
import type { TableData } from "./DataTable.tsx";
import { Figure } from "./Figure.tsx";
import { Plot, placeAt } from "./Plot.tsx";
import { dotsPath, linePath, type Spot } from "./paths.ts";
import { thin } from "./spread.ts";
import {
  depthAxis,
  heightFor,
  labelsOf,
  levelsOf,
  MOST_NODES,
  nodesToDraw,
  pathLabels,
  pathTo,
  type TreeNode,
  treeOf,
} from "./tree-layout.ts";
import "./decision-tree.css";

interface Props {
  readonly range: Range;
  /** The guess on which each number is found, lowest number first. */
  readonly depths: readonly number[];
  /** How likely each secret is, if they are not all alike. */
  readonly weights?: Weights;
  readonly caption: string;
  readonly strategy?: string | undefined;
  readonly secret?: number | undefined;
}

const MOST_ROWS = 30;
const MOST_LISTED = 16;

function listOf(nodes: readonly TreeNode[]): string {
  const values = (part: readonly TreeNode[]): string => part.map(({ value }) => value).join(", ");
  if (nodes.length <= MOST_LISTED) return values(nodes);
  return `${values(nodes.slice(0, 3))}, …, ${values(nodes.slice(-2))}`;
}

function tableOf(levels: readonly TreeNode[][]): TableData {
  return {
    columns: ["Guess", "Secrets found", "Which"],
    rows: thin([...levels.entries()], MOST_ROWS).map(([index, level]) => [
      numeral(index + 1),
      numeral(level.length),
      <span key={index}>{listOf(level)}</span>,
    ]),
  };
}

/** Every game of a strategy at once. Each guess hangs over its own place on the number line. */
export function DecisionTree(props: Props): JSX.Element {
  const { range, depths, weights, caption, strategy, secret } = props;
  const nodes = treeOf(range, depths);
  const levels = levelsOf(nodes);
  const deepest = Math.max(1, levels.length);
  const x = slotAxis(range);
  const y = depthAxis(deepest);
  const spotOf = ({ value, depth }: TreeNode): Spot => [x.at(value), y.at(depth)];

  const drawn = nodesToDraw(levels);
  const edges = drawn.map((node) => linePath([spotOf(node.parent ?? node), spotOf(node)]));
  const path = secret === undefined ? [] : pathTo(nodes[secret - range.min]);
  const found = path.at(-1);
  const lit = pathLabels(path, deepest);
  const rank = (node: TreeNode): number =>
    lit.includes(node) ? Infinity : (weights?.[node.value - range.min] ?? 0);
  const labels = labelsOf(levels, range, rank).filter(({ node }) => !lit.includes(node));
  const note = found && `Finding ${found.value} takes ${guessCount(path.length)}: ${listOf(path)}.`;
  const mean = weights
    ? `weighted mean is ${formatMean(weightedMean(depths, weights), 2)}`
    : `mean is ${numeral(meanOf(depths))}`;
  const shape = `The worst case is ${guessCount(deepest)}, and the ${mean}.`;

  return (
    <Figure
      caption={caption}
      strategy={strategy}
      note={note}
      summary={`Decision tree for ${spanText(range)}. ${shape}`}
      table={tableOf(levels)}
    >
      <div class="decision-tree" style={{ "--levels": deepest }}>
        <Plot
          x={x}
          y={y}
          xLabel="Secret"
          yLabel="Found on guess"
          height={heightFor(deepest)}
          marks={
            <>
              <path class="edges" d={edges.join("")} />
              <path class="dots" d={dotsPath(drawn.map(spotOf))} />
              <path class="route" d={linePath(thin(path, MOST_NODES).map(spotOf))} />
            </>
          }
        >
          {labels.map(({ node, fitsPhone }) => (
            <span
              key={`${spotOf(node)}`}
              class={fitsPhone ? "node" : "node wide"}
              style={placeAt(spotOf(node))}
            >
              {node.value}
            </span>
          ))}
          {found &&
            lit.map((node) => (
              <span
                key={`lit ${spotOf(node)}`}
                class={node === found ? "node found" : "node"}
                data-tone={judge(node.value, found.value)}
                style={placeAt(spotOf(node))}
              >
                {node.value}
              </span>
            ))}
        </Plot>
      </div>
    </Figure>
  );
}
