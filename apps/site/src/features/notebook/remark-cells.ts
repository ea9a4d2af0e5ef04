import type { CellCode } from "@halve/judge/jobs";
import type { Code, Root } from "mdast";
import type { MdxJsxAttribute, MdxJsxFlowElement } from "mdast-util-mdx-jsx";
import { visit } from "unist-util-visit";

const OPTION = /([\w-]+)(?:="([^"]*)"|=(\S+))?/g;
const OPTIONS = ["cell", "fails", "failsInPython", "exercise", "alone"];

function attribute(name: string, value: string): MdxJsxAttribute {
  return { type: "mdxJsxAttribute", name, value };
}

export function attributeText({ attributes }: MdxJsxFlowElement, name: string): string | undefined {
  const found = attributes.find((each) => "name" in each && each.name === name);
  return typeof found?.value === "string" ? found.value : undefined;
}

/** A fence such as ```ts cell=name fails="text"``` as a `<Cell>`. Null if it is an ordinary listing. */
function elementOf({ meta, value }: Code): MdxJsxFlowElement | null {
  const options = [...(meta ?? "").matchAll(OPTION)].map(([, key = "", quoted, bare]) =>
    attribute(key, quoted ?? bare ?? ""),
  );
  const cell = options.find(({ name }) => name === "cell");
  if (cell === undefined) return null;
  const stray = options.find(({ name }) => !OPTIONS.includes(name));
  if (stray) throw new Error(`The cell "${cell.value}" has an unknown option, "${stray.name}".`);
  const attributes = [...options, attribute("code", value)];
  return { type: "mdxJsxFlowElement", name: "Cell", attributes, children: [] };
}

/** Turns each cell's fence into a `<Cell>`, and tells every element with a `cell` what stands above it. */
export function remarkCells(): (tree: Root) => void {
  return (tree) => {
    visit(tree, "code", (node, index, parent) => {
      const element = elementOf(node);
      if (element && parent && index !== undefined) parent.children[index] = element;
    });

    const names = new Set<string>();
    const earlier: CellCode[] = [];
    visit(tree, "mdxJsxFlowElement", (element) => {
      const name = attributeText(element, "cell");
      if (name === undefined) return;
      if (!/^[a-z0-9-]+$/.test(name)) {
        throw new Error(
          "A cell needs a name, under which readers' edits are stored: ```ts cell=my-name",
        );
      }
      if (names.has(name)) throw new Error(`Two cells are called "${name}".`);
      names.add(name);
      element.attributes.push(attribute("earlier", JSON.stringify(earlier)));

      // These stand apart, so that they cannot break or hold up the cells below.
      const isApart = ["fails", "exercise", "alone"].some(
        (key) => attributeText(element, key) !== undefined,
      );
      const code = attributeText(element, "code");
      if (code !== undefined && !isApart) earlier.push({ name, code });
    });
  };
}
