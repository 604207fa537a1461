import fc from "fast-check";
import { expect, it } from "vitest";
import { Move } from "../geometry/move.ts";
import { Walls } from "../grid/walls.ts";
import { isClear, sees } from "./line-of-sight.ts";

it("sees the same, whichever cell is remembered as the blocker", () => {
  const place = fc.oneof(
    fc.double({ min: 0, max: 8, noNaN: true }),
    fc.nat(32).map((quarters) => quarters / 4),
  );
  const radius = fc.constantFrom(0, 0.1, 0.25, 0.5);
  const cellSize = fc.constantFrom(1e-6, 0.3, 1, 16, 1e6);
  fc.assert(
    fc.property(fc.tuple(place, place, place, place, radius), cellSize, (numbers, size) => {
      const [x, y, toX, toY, radius] = numbers.map((number) => number * size);
      const course = Object.assign(new Move(), { x, y, toX, toY, radius });
      for (let cell = 0; cell < 64; cell++) {
        const walls = new Walls(
          { width: 8, height: 8, cellSize: size, origin: { x: 0, y: 0 } },
          (column, row) => row * 8 + column === cell,
        );
        const blockers = Uint32Array.of((cell % 8) | ((cell >> 3) << 16));
        expect(sees(walls, course, blockers, 0)).toBe(isClear(walls, course));
      }
    }),
  );
});
