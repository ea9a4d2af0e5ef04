import { formatCount } from "@halve/core";
import { strToU8, type UnzipFileInfo, unzipSync } from "fflate";
import { type Entry, nameOf, placeOf } from "./entry.ts";
import { limits, Refusal } from "./limits.ts";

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

function list(zip: Uint8Array, name: string, mostFiles: number): UnzipFileInfo[] {
  const infos: UnzipFileInfo[] = [];
  const note = (info: UnzipFileInfo): boolean => {
    if (infos.push(info) <= mostFiles) return false;
    throw new Refusal(`${name} has more than ${formatCount(mostFiles)} files, which is the limit.`);
  };
  try {
    unzipSync(zip, { filter: note });
    return infos;
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : new Refusal(`${name} is damaged, or is not a zip.`);
  }
}

/** What a zip holds, from its table of contents. Nothing in it is unpacked until it is read. */
export function openZip(zip: Entry, mostFiles: number): Entry[] {
  const name = nameOf(zip);
  if (zip.depth >= limits.zipDepth) {
    throw new Refusal(`${name} is too deep. The limit is ${limits.zipDepth} zips, one in another.`);
  }
  const bytes = zip.read();
  return list(bytes, name, mostFiles).map((info, place) => {
    const where = placeOf(repairName(info.name));
    const read = (): Uint8Array => {
      const unpacked = unpack(bytes, place, info);
      if (unpacked !== null) return unpacked;
      const file = where.path.at(-1);
      throw new Refusal(`${file} could not be unpacked. ${name} is damaged, or has a password.`);
    };
    return { ...where, size: info.originalSize, depth: zip.depth + 1, read };
  });
}
