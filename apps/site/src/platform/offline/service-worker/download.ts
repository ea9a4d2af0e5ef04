import type { Failure } from "../messages.ts";

export class DownloadError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure);
    this.failure = failure;
  }
}

/** Fetches all of a file from the host itself, and gives up once no byte has come for `stallMs`. */
export async function download(url: string, stallMs: number): Promise<Response> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAfresh = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), stallMs);
  };
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward): void {
      waitAfresh();
      onward.enqueue(chunk);
    },
  });

  try {
    waitAfresh();
    const { ok, body, headers } = await fetch(url, { cache: "reload", signal: stall.signal });
    if (!ok) throw new DownloadError("refused");
    const content = await new Response(body?.pipeThrough(watch)).arrayBuffer();
    return new Response(content, { headers });
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(stall.signal.aborted ? "stalled" : "connection");
  } finally {
    clearTimeout(timer);
  }
}
