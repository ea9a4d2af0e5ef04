const files = import.meta.glob<string>("../../../content/**/*.py", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** A cell's Python is a file, so that Ruff checks it: content/learn/first-true/pages-a-day.py. */
export function pythonFileOf(page: string, cell: string): string | undefined {
  return files[`../../../content/${page}/${cell}.py`]?.trimEnd();
}
