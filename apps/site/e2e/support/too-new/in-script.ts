import { type AnyNode, type MemberExpression, parse } from "acorn";
import { full } from "acorn-walk";
import { isTooNew, mdn, tooNewMembers } from "./features.ts";

/** The last edition whose syntax they all read. */
const ECMA_VERSION = 2023;
/** A text as long as this is a script that travels as a string, as the sandbox's runner does. */
const EMBEDDED_SCRIPT_LENGTH = 200_000;
/** The methods of rarer ones share their names with too many of our own. */
const EVERYDAY_INTERFACES = ["Window", "Document", "Element", "HTMLElement", "Blob", "Response"];

const { builtins } = mdn.javascript;
const globals = { ...mdn.api.Window, ...mdn.api, ...builtins };
/** A bundle has no types, so a method is known only by its name. */
const methods = tooNewMembers(
  [...Object.values(builtins), ...EVERYDAY_INTERFACES.map((name) => mdn.api[name])].filter(
    (owner) => !isTooNew(owner),
  ),
);

function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : "";
}

function textOf(node: AnyNode | undefined): string {
  if (node?.type === "TemplateLiteral") return node.quasis[0].value.cooked ?? "";
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : "";
}

function isIterator(node: AnyNode): boolean {
  if (node.type !== "CallExpression") return false;
  const method = nameOf(node.callee);
  return method === "matchAll" || (/^(keys|values|entries)$/.test(method) && !node.arguments[0]);
}

function tooNewMember(node: MemberExpression): string[] {
  const owner = isIterator(node.object) ? "Iterator" : nameOf(node.object);
  const name = nameOf(node);
  const feature = globals[owner]?.[`${name}_static`] ?? globals[owner]?.[name];
  return /^[A-Z]/.test(owner) && isTooNew(feature) ? [`${owner}.${name}`] : [];
}

function tooNewAt(node: AnyNode): string[] {
  if (node.type === "MemberExpression") return tooNewMember(node);
  if (node.type === "CallExpression" || node.type === "NewExpression") {
    const name = nameOf(node.callee);
    // A bundler hides a regular expression that it cannot lower in such a call.
    if (name === "RegExp") return textOf(node.arguments[1]).includes("v") ? ["the flag v"] : [];
    const isMethod = node.callee.type === "MemberExpression";
    return (isMethod && methods.has(name)) || isTooNew(globals[name]) ? [`${name}()`] : [];
  }
  return textOf(node).length > EMBEDDED_SCRIPT_LENGTH ? tooNewInScript(textOf(node)) : [];
}

/** What a script uses that one of our oldest browsers lacks. It throws if that is syntax. */
export function tooNewInScript(script: string): string[] {
  const found: string[] = [];
  const program = parse(script, { ecmaVersion: ECMA_VERSION, sourceType: "module" });
  // A minifier may give one of the script's own functions the name of a browser's, such as ML.
  const ownCalls = new Set<string>();
  full(program, (node) => {
    found.push(...tooNewAt(node));
    if ("id" in node && node.id) ownCalls.add(`${nameOf(node.id)}()`);
  });
  return [...new Set(found)].filter((name) => !ownCalls.has(name));
}
