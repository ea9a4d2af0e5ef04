/** The sizes past which Halve refuses a request instead of hanging or losing precision. */
export const limits = {
  wholeNumber: Number.MAX_SAFE_INTEGER,
  trials: 1e10,
  jobGuesses: 1e12,
  traceGuesses: 1e6,
  lineLength: 1000,
  fileBytes: 10_000_000,
} as const;

/** Why a file of so many bytes is refused unread, or null. */
export function fileSizeProblem(bytes: number): string | null {
  return bytes > limits.fileBytes ? `A file can hold at most ${limits.fileBytes / 1e6} MB.` : null;
}
