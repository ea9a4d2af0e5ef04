/** For each row of Binary's tree, how many numbers can be left on reaching one of its seats. */
export function leftInEachRow(size: number): number[][] {
  const halves = (left: number): number[] => [
    Math.floor((left - 1) / 2),
    Math.ceil((left - 1) / 2),
  ];
  const rows: number[][] = [];
  for (let row = [size]; Math.max(...row) > 0; row = [...new Set(row.flatMap(halves))]) {
    rows.push(row);
  }
  return rows;
}
