import guesser from "@halve/classroom/assignments/guesser/starter.py?raw";
import letters from "@halve/classroom/assignments/letters/starter.py?raw";
import points from "@halve/classroom/assignments/points/starter.py?raw";
import trials from "@halve/classroom/assignments/trials/starter.py?raw";
import type { AssignmentId } from "@halve/classroom/marks";

export const starters: Readonly<Record<AssignmentId, string>> = {
  letters,
  points,
  trials,
  guesser,
};
