/** Progress as a percentage that moves in quarters, since a screen reader says each change. */
export function inQuarters(fraction: number): string {
  return `${Math.floor(fraction * 4) * 25}%`;
}
