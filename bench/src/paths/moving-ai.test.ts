import { expect, it } from "vitest";
import { parseMap, parseScenario } from "./moving-ai.ts";

it("reads a map, in which only '.', 'G' and 'S' are open", () => {
  const grid = parseMap("type octile\r\nheight 1\r\nwidth 5\r\nmap\r\n.G@ST\r\n");
  expect([0, 1, 2, 3, 4].map((x) => grid.blocked(x, 0))).toEqual([false, false, true, false, true]);
});

it("reads a scenario", () => {
  expect(parseScenario("version 1\n0\tmy map.map\t5\t1\t0\t1\t2\t3\t2.82843\n")).toEqual([
    { from: { x: 0, y: 1 }, to: { x: 2, y: 3 }, length: 2.82843 },
  ]);
});

it("refuses what is neither", () => {
  expect(() => parseMap("hello")).toThrow(/height and width/);
  expect(() => parseMap("type octile\nheight 2\nwidth 1\nmap\n.")).toThrow(/2 rows of 1 cells/);
  expect(() => parseScenario("version 1\n0 a.map 5")).toThrow(/case 1/);
});
