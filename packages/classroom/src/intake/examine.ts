// Opens all that one student handed in.
import { formatCount } from "@halve/core";
import { type Entry, nameOf } from "./entry.ts";
import { mayBeWork, readWork } from "./file-kinds.ts";
import { attempt, limits, megabytes, Refusal } from "./limits.ts";
import { isLitter, isZip } from "./names.ts";
import type { Wanted, Work } from "./student.ts";
import { openZip } from "./zip.ts";

export interface Upload {
  readonly entry: Entry;
  /** Higher for a later one. */
  readonly upload: number;
  readonly isLate: boolean;
}

export interface Candidate extends Upload {
  readonly work: Work;
}

/** Opens zips and reads files, within one student's limits. */
export function examine(uploads: readonly Upload[], wanted: Wanted): Candidate[] {
  const waiting = [...uploads];
  const candidates: Candidate[] = [];
  let unpacked = 0;
  // A zip's files join the end of the queue.
  for (const upload of waiting) {
    const { entry } = upload;
    if (entry.isFolder || entry.path.some(isLitter)) continue;
    const name = nameOf(entry);
    if (isZip(name) || mayBeWork(name)) unpacked += entry.size;
    const found = attempt(() => {
      if (unpacked > limits.studentBytes) {
        unpacked -= entry.size;
        const most = megabytes(limits.studentBytes);
        throw new Refusal(`${name} takes the work past ${most}, which is the limit.`);
      }
      return isZip(name) ? openZip(entry, limits.studentFiles) : readWork(entry, wanted);
    });
    if (Array.isArray(found)) waiting.push(...found.map((inner) => ({ ...upload, entry: inner })));
    else {
      const work: Work = found instanceof Refusal ? { kind: "none", reason: found.message } : found;
      candidates.push({ ...upload, work });
    }
    const filesInZips = waiting.length - uploads.length;
    if (filesInZips > limits.studentFiles) {
      const most = formatCount(limits.studentFiles);
      throw new Refusal(`The zips have more than ${most} files, which is the limit.`);
    }
  }
  return candidates;
}
