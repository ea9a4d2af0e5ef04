// A row that sums up others is no pupil.
import { looksNumeric, wordsOf } from "./cells.ts";
import type { SheetRow } from "./table.ts";

/** Words that are nobody's name, in English and as European spreadsheets label their totals. */
const SUMMARY =
  /^(\S+ ){0,2}((sub)?totals?|averages?|avg|median|(min|max)imum|st(andard|d)? ?dev\w*|summe|gesamt\w*|mittelwert|durchschnitt|moyenne|somme|promedio|totale|totaal|gemiddelde)( \S+){0,3}$/;
/** Words that are a summary's only when they stand alone. */
const BARE_SUMMARY =
  /^(class )?(sums?|mean|mode|count|range|overall|highest|lowest|number of .*|most (common|frequent|popular|picked|chosen))( picks?| of .*)?$/;
/** A pivot table's row for those who gave no answer. Without its brackets it is a surname. */
const NO_ANSWER = "(blank)";
const LONGEST_LABEL = 60;

function isSummaryLabel(cell: string): boolean {
  if (cell.length > LONGEST_LABEL || looksNumeric(cell)) return false;
  const words = wordsOf(cell);
  return cell === NO_ANSWER || SUMMARY.test(words) || BARE_SUMMARY.test(words);
}

export function isSummary({ cells }: SheetRow): boolean {
  return isSummaryLabel(cells.find(Boolean) ?? "");
}

interface Suspect {
  readonly line: number;
  /** What it may be of the rows above it, such as "mean". */
  readonly figure: string;
}

/** Watches for closing rows that may be summaries, though their labels do not settle it. */
export class ClosingRows {
  private isBelowLabel = false;
  private rows = 0;
  private labelled = 0;
  private sum = 0;
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;
  private fitting: Suspect | null = null;
  private belowSummary: Suspect | null = null;
  private hasSummary = false;

  /** The first row that no sure pupil follows, or else the first below the last summary. */
  get suspect(): Suspect | null {
    return this.fitting ?? this.belowSummary;
  }

  /** A summary's label may stand alone, with its figure on the row below. */
  addSummary({ cells }: SheetRow): void {
    this.isBelowLabel = !cells.some((cell) => /\d/.test(cell));
    this.hasSummary = this.rows > 0;
    this.belowSummary = null;
  }

  add(row: SheetRow, value: number): void {
    const labels = row.cells.filter((cell) => cell !== "" && !looksNumeric(cell));
    const figure = this.rows > 1 ? this.figureOf(labels, value) : null;
    this.isBelowLabel = false;
    this.fitting = figure === null ? null : (this.fitting ?? { line: row.line, figure });
    if (this.hasSummary) this.belowSummary ??= { line: row.line, figure: "summary" };
    if (figure !== null) return;
    this.rows++;
    if (labels.length > 0) this.labelled++;
    this.sum += value;
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
  }

  /** Max and Min are also names, and a pupil may leave a name out. So the figure has to fit too. */
  private figureOf(labels: readonly string[], value: number): string | null {
    if (this.isBelowLabel && labels.length === 0) return "summary";
    const isNameless = labels.length === 0 && this.labelled === this.rows;
    const mayBeAny = isNameless || labels.some(isSummaryLabel);
    if (mayBeAny && value === this.sum) return "sum";
    if (mayBeAny && value === Math.round(this.sum / this.rows)) return "mean";
    if (value === this.highest && labels.some((label) => /^max\W*$/i.test(label))) return "highest";
    if (value === this.lowest && labels.some((label) => /^min\W*$/i.test(label))) return "lowest";
    return null;
  }
}
