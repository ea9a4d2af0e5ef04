/** A line's style, with which CSS wraps it under its own start and keeps the code's shape. */
export function hangingIndent(line: string): string | undefined {
  const spaces = line.search(/[^ ]/);
  return spaces > 0 ? `--indent:${spaces}ch` : undefined;
}
