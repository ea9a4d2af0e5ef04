import { sitePath } from "../../links/address.ts";
import { type PyodideFiles, type ServedFile, totalBytes } from "./files.ts";

const MOST_MS_WITHOUT_A_BYTE = 30_000;

function unpacked({ ok, body }: Response, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  if (!ok || body === null) throw new Error("A file is missing.");
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, output): void {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const stream = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Fails if any file is missing or damaged, or if the connection goes quiet. */
export async function downloadPython(
  served: readonly ServedFile[],
  onProgress: (fraction: number) => void,
  onResponse?: (response: Response) => void,
): Promise<PyodideFiles> {
  const stop = new AbortController();
  let bytes = 0;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const onBytes = (count: number): void => {
    if (stop.signal.aborted) return;
    clearTimeout(timeout);
    timeout = setTimeout(() => stop.abort(), MOST_MS_WITHOUT_A_BYTE);
    bytes += count;
    onProgress(bytes / totalBytes(served));
  };
  try {
    onBytes(0);
    const entries = served.map(async ({ name, path }) => {
      const response = await fetch(sitePath(path), { signal: stop.signal });
      onResponse?.(response);
      return [name, await unpacked(response, onBytes)];
    });
    return Object.fromEntries(await Promise.all(entries));
  } catch (error) {
    stop.abort();
    throw error;
  } finally {
    clearTimeout(timeout);
  }
}
