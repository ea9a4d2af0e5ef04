// Opens a zip that was handed in, without trusting what it says of itself.
import { formatCount } from "@halve/core";
import { accepted, type Result, refused } from "@halve/core/result";
import { strToU8, type UnzipFileInfo, unzipSync } from "fflate";
import { type Entry, nameOf, placeOf } from "./entry.ts";
import { limits } from "./limits.ts";

const STORED = 0;
/** Deflating adds at most a few bytes in each block. */
const mostPackedSize = (size: number): number => 1.2 * size + 100;

/** macOS writes names in UTF-8 without saying so, and fflate then reads them as Latin-1. */
function repairName(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  const asUtf8 = new TextDecoder().decode(strToU8(name, true));
  return asUtf8.includes("\ufffd") ? name : asUtf8;
}

/** By its place in the zip, since two files can have one name. Null if it is not what it claims. */
function unpack(zip: Uint8Array, place: number, info: UnzipFileInfo): Uint8Array | null {
  const { size, originalSize, compression } = info;
  if (compression === STORED ? size !== originalSize : size > mostPackedSize(originalSize)) {
    return null;
  }
  let at = 0;
  try {
    return unzipSync(zip, { filter: () => at++ === place })[info.name] ?? null;
  } catch {
    return null;
  }
}

function tableOfContents(
  zip: Uint8Array,
  name: string,
  mostFiles: number,
): Result<UnzipFileInfo[]> {
  const infos: UnzipFileInfo[] = [];
  const note = (info: UnzipFileInfo): boolean => {
    // Only a throw can stop fflate part of the way through.
    if (infos.push(info) > mostFiles) throw new RangeError("Too many files");
    return false;
  };
  try {
    unzipSync(zip, { filter: note });
    return accepted(infos);
  } catch {
    return infos.length > mostFiles
      ? refused(`${name} has more than ${formatCount(mostFiles)} files, which is the limit.`)
      : refused(`${name} is damaged, or is not a zip.`);
  }
}

/** What a zip holds, from its table of contents. Nothing in it is unpacked until it is read. */
export function openZip(zip: Entry, mostFiles: number): Result<Entry[]> {
  const name = nameOf(zip);
  if (zip.depth >= limits.zipDepth) {
    return refused(`${name} is too deep. The limit is ${limits.zipDepth} zips, one in another.`);
  }
  const bytes = zip.read();
  if (!bytes.ok) return bytes;
  const infos = tableOfContents(bytes.value, name, mostFiles);
  if (!infos.ok) return infos;
  const entries = infos.value.map((info, place) => {
    const where = placeOf(repairName(info.name));
    const read = (): Result<Uint8Array> => {
      const unpacked = unpack(bytes.value, place, info);
      if (unpacked !== null) return accepted(unpacked);
      const file = where.path.at(-1);
      return refused(`${file} could not be unpacked. ${name} is damaged, or has a password.`);
    };
    return { ...where, size: info.originalSize, depth: zip.depth + 1, read };
  });
  return accepted(entries);
}
