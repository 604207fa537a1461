/** Prints a Markdown table's head, and returns the function that prints a row, so that each shows as it is measured. */
export function startTable(caption: string, header: readonly string[]): (cells: readonly string[]) => void {
  const width = (column: number): number => Math.max(header[column].length, column === 0 ? 11 : 9);
  const printRow = (cells: readonly string[]): void =>
    console.log(
      `| ${cells.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))).join(" | ")} |`,
    );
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
