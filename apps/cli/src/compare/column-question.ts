import type { Preview, PreviewColumn } from "@halve/classroom/picks";

function sampleLine({ letter, heading, samples }: PreviewColumn): string {
  return `  ${letter}  ${heading && `${heading}: `}${samples.join(", ")}`;
}

/** A few values of each column, and the ways to say which to read. */
export function columnQuestion(preview: Preview): string {
  const [first = "A", second] = preview
    .filter(({ hasNumbers }) => hasNumbers)
    .map(({ key }) => key);
  const answers = [[`${first},none`, `${first} holds one pick a row, with no counts`]];
  if (second !== undefined) {
    answers.push(
      [`${second},none`, `${second} does`],
      [`${first},${second}`, `${first} holds numbers, and ${second} how often each was picked`],
    );
    if (preview.every(({ heading, hasNumbers }) => heading === "" && hasNumbers))
      answers.push(["all", "every number is a pick"]);
  }
  return [
    ...preview.map(sampleLine),
    "Say which to read:",
    ...answers.map(([answer = "", meaning]) => `  --column ${answer.padEnd(7)} if ${meaning}`),
  ].join("\n");
}
