import { figure, ratio } from "../table.ts";
import type { SceneResult } from "./report.ts";

const [WIDTH, LEFT, RIGHT, TOP, ROW, BAR] = [720, 90, 150, 48, 44, 14];

/** A pair of bars for each scene, Carom's and the fastest peer's, as SVG. */
export function chartOf(results: readonly SceneResult[], title: string): string {
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...results.map(({ bestPeer }) => bestPeer.time));
  const height = TOP + results.length * ROW;
  const rows = results.flatMap(({ name, own, bestPeer }, index) => {
    const y = TOP + index * ROW;
    const bar = (top: number, time: number, fill: string, label: string): string[] => [
      `<rect x="${LEFT}" y="${top}" width="${(time * scale).toFixed(1)}" height="${BAR}" rx="2" fill="${fill}" />`,
      `<text x="${(LEFT + time * scale + 6).toFixed(1)}" y="${top + 12}" fill="${fill}">${label}</text>`,
    ];
    return [
      `<text x="16" y="${y + 20}" fill="#f3efe6">${name}</text>`,
      ...bar(y, own.time, "#ffc857", `Carom ${figure(own.time)}: ${ratio(bestPeer.time / own.time)} as fast`),
      ...bar(y + BAR + 2, bestPeer.time, "#8f98ad", `${bestPeer.contender.name} ${figure(bestPeer.time)}`),
    ];
  });
  const parts = [
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="10" fill="#14171f" />`,
    `<text x="16" y="28" fill="#f3efe6" font-size="15">${title}</text>`,
    ...rows,
  ];
  const font = 'font-family="system-ui, sans-serif" font-size="13"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" ${font}>\n  ${parts.join("\n  ")}\n</svg>\n`;
}
