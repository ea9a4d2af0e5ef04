import guesser from "@halve/classroom/assignments/guesser/starter.py?raw";
import letters from "@halve/classroom/assignments/letters/starter.py?raw";
import points from "@halve/classroom/assignments/points/starter.py?raw";
import trials from "@halve/classroom/assignments/trials/starter.py?raw";
import { type AssignmentId, assignmentIds } from "@halve/classroom/marks";
import type { APIContext, GetStaticPathsResult } from "astro";

const starters: Readonly<Record<AssignmentId, string>> = { letters, points, trials, guesser };

export function getStaticPaths(): GetStaticPathsResult {
  return assignmentIds.map((id) => ({ params: { id } }));
}

export function GET({ params }: APIContext): Response {
  return new Response(starters[params.id as AssignmentId]);
}
