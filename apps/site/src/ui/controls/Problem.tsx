/** Shows and announces what went wrong, if anything has. */
export function Problem({
  text,
}: {
  readonly text: string | null | undefined;
}): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
