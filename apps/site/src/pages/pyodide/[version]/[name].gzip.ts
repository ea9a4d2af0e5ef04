import type { APIRoute, GetStaticPathsResult } from "astro";
import { compressed, pyodideVersion } from "../../../platform/sandbox/build/pyodide-files.ts";
import { type PyodideFileName, pyodideFileNames } from "../../../platform/sandbox/python/files.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return pyodideFileNames.map((name) => ({ params: { version: pyodideVersion, name } }));
}

export const GET: APIRoute = ({ params }) =>
  new Response(compressed(params.name as PyodideFileName));
