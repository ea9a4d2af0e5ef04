import { remarksOn } from "@halve/classroom";
import { csvOptions } from "@halve/core/analysis";
import papa from "papaparse";
import { Fragment, type JSX } from "preact";
import {
  csvFile,
  Grid,
  type GridRow,
  type Save,
  SaveButton,
  type Sign,
  withLateness,
} from "./Grid.tsx";
import type { ClassRow, Standing, Track } from "./goals.ts";

interface Props {
  readonly tracks: readonly Track[];
  readonly rows: readonly ClassRow[];
  readonly onSave: Save;
}

const SIGNS: Readonly<Record<Standing, Sign>> = {
  finished: { symbol: "✓", words: "finished", tone: "correct" },
  begun: { symbol: "○", words: "begun" },
  claimed: { symbol: "✗", words: "saved as passed but fails", tone: "problem" },
  left: { symbol: "·", words: "not begun" },
};

function gridRowOf(row: ClassRow, track: number): GridRow {
  const { id, notes, isLate } = row;
  const standings = row.standings?.[track];
  const remarks = withLateness(isLate, standings ? notes : remarksOn(row));
  if (standings === undefined) return { name: id, remarks, result: null };
  const total = String(standings.filter((standing) => standing === "finished").length);
  const signs = standings.map((standing) => SIGNS[standing]);
  return { name: id, remarks, result: { total, signs } };
}

function progressCsv(tracks: readonly Track[], rows: readonly ClassRow[]): string {
  const lines = rows.map((row) => {
    const cells = tracks.flatMap(({ goals }, track) => {
      const { result } = gridRowOf(row, track);
      return [result?.total, ...goals.map((_, index) => result?.signs[index]?.words)];
    });
    return [row.id, row.platformId, ...cells, gridRowOf(row, 0).remarks.join(" ")];
  });
  const titles = tracks.flatMap(({ name, goals }) => [
    `${name} finished`,
    ...goals.map(({ title }) => `${name}: ${title}`),
  ]);
  return `${papa.unparse([["Student", "Platform ID", ...titles, "Notes"], ...lines], csvOptions)}\n`;
}

export function ClassProgress({ tracks, rows, onSave }: Props): JSX.Element {
  const key = Object.values(SIGNS).map(({ symbol, words }) => `${symbol}\u00a0${words}`);
  const file = (): File => csvFile("progress", progressCsv(tracks, rows));
  return (
    <>
      {tracks.map(({ name, goals }, track) => (
        <Fragment key={name}>
          <h3>{name}</h3>
          <Grid
            caption={`${name}: who has finished what`}
            hint={`${key.join(", ")}.`}
            totalName={`Out of ${goals.length}`}
            columns={goals.map(({ title }) => title)}
            rows={rows.map((row) => gridRowOf(row, track))}
          />
        </Fragment>
      ))}
      <div>
        <SaveButton label="Download progress (CSV)" file={file} onSave={onSave} />
      </div>
    </>
  );
}
