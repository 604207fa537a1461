/** The lines of each table so far, by its name. */
export const printedTables = new Map<string, string[]>();

/**
 * Prints a Markdown table's head, and returns the function that prints a row, so that each shows as it
 * is measured. Given the number of `rows`, it says after each how far it has come.
 */
export function startTable(
  name: string,
  caption: string,
  header: readonly string[],
  rows?: number,
): (cells: readonly string[]) => void {
  const lines: string[] = [];
  const width = (column: number): number => Math.max(header[column].length, column === 0 ? 11 : 8);
  function printRow(cells: readonly string[]): void {
    const line = `| ${cells.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))).join(" | ")} |`;
    const done = lines.push(line) - 2;
    console.log(rows && done > 0 ? `${line}  ${done} of ${rows}` : line);
  }
  printedTables.set(name, lines);
  console.log(`\n${caption}\n`);
  printRow(header);
  printRow(header.map((_, i) => (i === 0 ? "---" : "---:")));
  return printRow;
}

/** To three figures, or to the unit. */
export function figure(value: number): string {
  return value < 100 ? value.toPrecision(3) : value.toFixed(0);
}

export function count(value: number): string {
  return value.toLocaleString("en");
}

export function ratio(value: number): string {
  return `${value.toFixed(1)}×`;
}
