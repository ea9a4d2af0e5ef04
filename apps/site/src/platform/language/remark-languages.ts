import { type Language, languageNames, languages } from "@halve/judge/language";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";

function languageNamed(name: string | null): Language | undefined {
  return languages.find((each) => languageNames[each] === name);
}

/** Shows what is inside `<Python>` or `<JavaScript>`, a phrase or whole blocks, in that language alone. */
export function remarkLanguages(): (tree: Root) => void {
  return (tree) =>
    visit(tree, (node) => {
      if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
      const language = languageNamed(node.name);
      if (language === undefined) return;
      const isPhrase = node.type === "mdxJsxTextElement";
      node.name = isPhrase ? "span" : "div";
      node.attributes.push({ type: "mdxJsxAttribute", name: "data-in", value: language });
      if (!isPhrase)
        node.attributes.push({ type: "mdxJsxAttribute", name: "class", value: "prose" });
    });
}
