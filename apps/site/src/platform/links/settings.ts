// Reads a demo's settings from a link or a form, and writes them into a link.
import type { Schema } from "./parameters.ts";

export function namesIn<Settings>(schema: Schema<Settings>): (keyof Settings & string)[] {
  return Object.keys(schema.parameters) as (keyof Settings & string)[];
}

export function fallbacksOf<Settings>(schema: Schema<Settings>): Settings {
  const entries = namesIn(schema).map((name) => [name, schema.parameters[name].fallback]);
  return Object.fromEntries(entries) as Settings;
}

/** Reads settings from a link or a form. What is missing or bad takes its fallback. */
export function readSettings<Settings>(
  schema: Schema<Settings>,
  textOf: (name: string) => string | null,
): { settings: Settings; problems: string[] } {
  const settings = fallbacksOf(schema);
  const problems: string[] = [];
  for (const name of namesIn(schema)) {
    const text = textOf(name);
    if (!text?.trim()) continue;
    const parameter = schema.parameters[name];
    const parsed = parameter.read(text);
    if (parsed.ok) settings[name] = parsed.value;
    else problems.push(`${parameter.label}: ${parsed.refusal}`);
  }
  const clash = schema.problem?.(settings) ?? null;
  if (clash === null) return { settings, problems };
  return { settings: fallbacksOf(schema), problems: [...problems, clash] };
}

/** A link may leave a setting out. A form may only where its fallback is blank too, as for a seed. */
export function readForm<Settings>(
  schema: Schema<Settings>,
  typedIn: (name: string) => string,
): ReturnType<typeof readSettings<Settings>> {
  const textOf = (name: string): string =>
    typedIn(name).trim() || (schema.parameters[name as keyof Settings].blank ?? "");
  const blanks = namesIn(schema).flatMap((name) => {
    const { label, write, fallback } = schema.parameters[name];
    const isMissing = textOf(name) === "" && write(fallback) !== "";
    return isMissing ? [`${label}: This is blank. Fill it in.`] : [];
  });
  const { settings, problems } = readSettings(schema, textOf);
  return { settings, problems: [...blanks, ...problems] };
}

/** Writes settings into a query, leaving out those that are at their fallback. */
export function writeSettings<Settings>(
  schema: Schema<Settings>,
  settings: Settings,
  query: URLSearchParams = new URLSearchParams(),
  prefix: string = "",
): URLSearchParams {
  for (const name of namesIn(schema)) {
    const { write, fallback } = schema.parameters[name];
    const text = write(settings[name]);
    if (text === write(fallback)) query.delete(prefix + name);
    else query.set(prefix + name, text);
  }
  return query;
}

/** What goes before each of a demo's names in a query. */
export function prefixOf(scope: string | undefined): string {
  return scope === undefined ? "" : `${scope}.`;
}

/** A demo, as it is set. */
export interface Configured<Settings> {
  readonly schema: Schema<Settings>;
  readonly settings: Settings;
  readonly scope?: string | undefined;
}

export function anchorOf(scope?: string): string {
  return scope === undefined ? "demo" : `demo-${scope}`;
}

/** What follows a page's path in a link to one demo. It says nothing of the page's other demos. */
export function addressOf<Settings>(
  { schema, settings, scope }: Configured<Settings>,
  anchor: string = anchorOf(scope),
): string {
  const query = String(writeSettings(schema, settings, new URLSearchParams(), prefixOf(scope)));
  return `${query && "?"}${query}#${anchor}`;
}

/** A link to one demo of this page. */
export function linkTo<Settings>(demo: Configured<Settings>, anchor?: string): string {
  return location.origin + location.pathname + addressOf(demo, anchor);
}
