import { dice, type Random } from "../../dice.ts";
import { capsule } from "./outline.ts";
import { body, type Level, type Scene, type Script, TICK_RATE, UNITS_IN_A_METRE } from "./scene.ts";

const CELL = UNITS_IN_A_METRE;
const CAPSULE = capsule(0.3 * CELL, 0.8 * CELL);
const GRAVITY = (30 * CELL) / TICK_RATE ** 2;
const RUN = (6 * CELL) / TICK_RATE;
/** In cells, from floor to floor. */
const STOREY = 5;
/** Enough to reach the next floor. */
const JUMP = Math.sqrt(2 * GRAVITY * (STOREY + 0.5) * CELL);

/** Capsules that run and jump among floors with gaps in them and blocks on them. */
export function characters(size: number, drive: Level["drive"]): Scene {
  const next = dice("characters");
  const storeys = Math.ceil(Math.sqrt(size) / 2);
  const rows = drawLevel(next, 16 * storeys, storeys);
  const bodies = Array.from({ length: size }, () =>
    body(CAPSULE, {
      x: (1.5 + next() * (rows[0].length - 3)) * CELL,
      y: (2 + STOREY * Math.floor(next() * storeys)) * CELL,
    }),
  );
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  const level = { cellSize: CELL, rows, script: scriptFor(size, next), drive };
  return { width, height, gravity: GRAVITY, restitution: 0, friction: 0, bodies, warmUp: 120, level };
}

function drawLevel(next: Random, width: number, storeys: number): string[] {
  const walled = (inside: string): string => `#${inside.slice(0, width - 2)}#`;
  const [solid, air] = [walled("#".repeat(width)), walled(".".repeat(width))];
  const rows = [solid];
  for (let storey = 1; storey <= storeys; storey++) {
    let floor = "#";
    while (floor.length < width) floor += "#".repeat(4 + next() * 12) + ".".repeat(2 + next() * 3);
    floor = storey === storeys ? solid : walled(floor);
    const blocks = Array.from(floor.slice(1), (sign) => (sign === "#" && next() < 0.08 ? "#" : ".")).join("");
    rows.push(...Array(STOREY - 2).fill(air), walled(blocks), floor);
  }
  return rows;
}

function scriptFor(size: number, next: Random): Script {
  const choose = (): number => RUN * [-1, -1, 0, 1, 1][Math.floor(5 * next())];
  const [run, jump] = [Float64Array.from({ length: size }, choose), new Float64Array(size)];
  function advance(): void {
    for (let i = 0; i < size; i++) {
      if (next() < 1 / TICK_RATE) run[i] = choose();
      jump[i] = next() < 2 / TICK_RATE ? -JUMP : 0;
    }
  }
  return { run, jump, maxFall: JUMP, advance };
}
