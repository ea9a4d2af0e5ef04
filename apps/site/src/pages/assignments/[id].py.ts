import { type AssignmentId, assignmentIds } from "@halve/classroom/marks";
import type { APIContext, GetStaticPathsResult } from "astro";
import { starters } from "../../features/assignments/starters.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return assignmentIds.map((id) => ({ params: { id } }));
}

export function GET({ params }: APIContext): Response {
  return new Response(starters[params.id as AssignmentId]);
}
