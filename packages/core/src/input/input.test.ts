import { button, choice, createWorld, defineGame, isSeatTaken, point, step, stick } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const ARENA = { x: -100, y: 0, width: 2000, height: 500 };
const input = { move: stick(), jump: button(), aim: point(ARENA), weapon: choice(3) };
const IDLE = { move: { x: 0, y: 0 }, jump: { held: false, pressed: false }, aim: { x: 900, y: 250 }, weapon: 0 };

/** What a system is given for this input. */
function seen(declared, given) {
  const systems = [(world, got) => Object.assign(world.state, { got })];
  const world = createWorld(defineGame({ name: "mirror", components: [], systems, ...declared }), { capacity: 1 });
  step(world, given);
  return world.state.got;
}
const through = (control, sample) => seen({ input: { it: control } }, { it: sample }).it;
const anyNumber = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.integer({ min: -3000, max: 3000 }).map((n) => n / 1000),
);
const anyPoint = fc.record({ x: anyNumber, y: anyNumber });

describe("a stick", () => {
  it("is at most 1 long and in 32nds, whatever it is given, and then stays as it is", () => {
    fc.assert(
      fc.property(anyPoint, (given) => {
        const { x, y } = through(stick(), given);
        expect(x * x + y * y).toBeLessThanOrEqual(1);
        expect([x, y].map((along) => Number.isInteger(32 * along))).toEqual([true, true]);
        expect(through(stick(), { x, y })).toEqual({ x, y });
      }),
    );
  });

  it.each([
    [
      { x: 1, y: -0 },
      { x: 1, y: 0 },
    ],
    [
      { x: 0.3, y: -0.5 },
      { x: 0.3125, y: -0.5 },
    ],
    [
      { x: -1, y: 1 },
      { x: -0.6875, y: 0.6875 },
    ],
    [
      { x: 1e300, y: 5 },
      { x: 1, y: 0 },
    ],
  ])("makes %o into %o", (given, fitted) => expect(through(stick(), given)).toEqual(fitted));
});

describe("a point", () => {
  it("is the nearest step inside its area, and then stays as it is", () => {
    const area = { x: -1.03, y: 0.2, width: 3.5, height: 1 };
    const clamp = (value, from, length) => Math.min(Math.max(value, from), from + length);
    fc.assert(
      fc.property(anyPoint, fc.constantFrom(0.1, 0.25, 1, 7), (given, step) => {
        const { x, y } = through(point(area, { step }), given);
        expect([clamp(x, area.x, area.width), clamp(y, area.y, area.height)]).toEqual([x, y]);
        expect(Math.abs(x - clamp(given.x, area.x, area.width))).toBeLessThanOrEqual(0.5001 * step);
        expect(through(point(area, { step }), { x, y })).toEqual({ x, y });
      }),
    );
  });

  it("has whole steps in an area of pixels, and finer ones in an area of metres", () => {
    expect(through(point(ARENA), { x: 10.4, y: 20.6 })).toEqual({ x: 10, y: 21 });
    expect(through(point({ x: 0, y: 0, width: 16, height: 9 }), { x: 1.01, y: 2 })).toEqual({ x: 1 + 1 / 64, y: 2 });
  });
});

describe("a seat that is not taken", () => {
  it("is idle to systems", () => {
    const jumping = { ...IDLE, jump: { held: true, pressed: true }, weapon: 2 };
    expect(seen({ input, players: 2 }, [null, jumping])).toEqual([IDLE, jumping]);
  });

  it("is told from one whose player does nothing", () => {
    const systems = [(world) => world.state.taken.push([0, 1].map((seat) => isSeatTaken(world, seat)))];
    const world = createWorld(
      defineGame({ name: "roll", components: [], input, players: 2, state: { taken: [] }, systems }),
    );
    step(world, [IDLE, null]);
    step(world, [null, IDLE]);
    expect(world.state.taken).toEqual([
      [true, false],
      [false, true],
    ]);
    expect(() => isSeatTaken(world, 0)).toThrow(/expected a call from a system/);
  });
});

it.each([
  [undefined, /input: expected an array, for 2 seats, got undefined/],
  [[IDLE], /input: expected an entry for each of 2 seats, got 1/],
  [[IDLE, { ...IDLE, jumps: true }], /input: expected only "move", "jump", "aim", "weapon", got "jumps"/],
  [[IDLE, { ...IDLE, jump: true }], /input.jump: expected \{ held, pressed \}, each true or false, got true/],
  [[IDLE, { ...IDLE, move: undefined }], /input.move: expected \{ x, y \}, got undefined/],
  [[IDLE, { ...IDLE, aim: { x: 0, y: Number.NaN } }], /input.aim.y: expected a finite number, got NaN/],
  [[IDLE, { ...IDLE, weapon: 3 }], /input.weapon: expected a whole number from 0 to 2, got 3/],
])("refuses the input %j, and runs no tick", (given, message) => {
  const world = createWorld(defineGame({ name: "strict", components: [], systems: [], input, players: 2 }));
  expect(() => step(world, given)).toThrow(message);
  step(world, [IDLE, IDLE]);
  expect(world.tick).toBe(1);
});

it.each([
  [() => ({ input: stick() }), /input: expected controls by name/],
  [() => ({ input: { move: stick } }), /input.move: expected a control, .* got the function stick/],
  [() => ({ input: {} }), /number of controls in input: expected a whole number from 1 to 64, got 0/],
  [() => ({ input, players: 33 }), /players: expected a whole number from 1 to 32, got 33/],
  [() => ({ input: { aim: point({ width: 1, height: 1 }) } }), /point: area.x: expected a finite number/],
  [() => ({ input: { aim: point(ARENA, { step: 1e-9 }) } }), /point: step: expected a number of at least/],
  [() => ({ input: { weapon: choice(0) } }), /choice: count: expected a whole number from 1/],
])("refuses a bad declaration: %#", (declare, message) => {
  expect(() => defineGame({ name: "bad", components: [], systems: [], ...declare() })).toThrow(message);
});
