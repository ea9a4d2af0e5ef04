import * as v from "valibot";

export const MANIFEST_PATH = "offline.json";

/** What a build holds. */
export const manifestSchema = v.object({
  /** Changes whenever any file does. */
  version: v.string(),
  bytes: v.number(),
  /** Each file's SHA-256 in base 64, by its path from the site's root. */
  files: v.record(v.string(), v.string()),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
