// Shots, cells and results, in words.
import { posnName, type Report, type Ship } from "./rules/index.ts";

/** Such as "B7, miss" or "C2, Cruiser sunk". */
export function shotInWords(report: Report): string {
  return `${posnName(report.shot)}, ${report.answer === "sunk" ? `${report.ship.name} sunk` : report.answer}`;
}

/** What is known of a board's cells, by their names: the ships that are in sight, and the shots. */
export function cellsInWords(inSight: readonly Ship[], reports: readonly Report[]): Map<string, string> {
  const known = new Map<string, string>();
  const add = (cell: string, what: string): void => {
    known.set(cell, known.has(cell) ? `${known.get(cell)}, ${what}` : what);
  };
  for (const { name, posns } of inSight) for (const posn of posns) add(posnName(posn), name);
  for (const report of reports) {
    if (report.answer !== "sunk") add(posnName(report.shot), report.answer);
    else for (const posn of report.ship.posns) known.set(posnName(posn), `${report.ship.name} sunk`);
  }
  return known;
}

/** `lead` is how many fewer shots the player took. */
export function headlineFor(lead: number, subject = "You", object = "you", rival = "the computer"): string {
  if (lead === 0) return `${subject} tied with ${rival}`;
  if (lead > 0) return `${subject} beat ${rival} by ${lead}`;
  return `${rival[0].toUpperCase()}${rival.slice(1)} beat ${object} by ${-lead}`;
}
