import fc from "fast-check";
import { expect, it } from "vitest";
import * as scriptBuild from "./kernel/index.ts";
import * as Row from "./kernel/rows.ts";
import { bestKernel, SolverKernel } from "./kernel-host.ts";

const BODIES = 8;
const between = (min, max) => fc.integer({ min: min * 997, max: max * 997 }).map((value) => value / 997);
const contact = fc.record({
  a: fc.integer({ min: 1, max: BODIES - 1 }),
  step: fc.integer({ min: 1, max: BODIES - 1 }),
  angle: between(0, 7),
  allowance: between(-1, 2),
  friction: fc.oneof(fc.constant(0), between(0, 2)),
  push: between(0, 5),
});

function solved(host, contacts, speeds, sweeps) {
  host.reserve(contacts.length, BODIES);
  host.vectors.set(speeds);
  for (const [i, { a, step, angle, allowance, friction, push }] of contacts.entries()) {
    const b = (a + step) % BODIES;
    // Body 0 is a wall.
    const [weightA, weightB] = [a, b].map((body) => body ** 3 / 7);
    host.links.set([2 * a, 2 * b], i * Row.LINKS);
    const row = [
      Math.cos(angle),
      Math.sin(angle),
      weightA,
      weightB,
      1 / (weightA + weightB),
      allowance,
      friction,
      push,
    ];
    host.rows.fill(0, i * Row.ROW, (i + 1) * Row.ROW).set(row, i * Row.ROW);
  }
  host.warmStart(contacts.length);
  host.solve(contacts.length, sweeps);
  return [...host.vectors.slice(0, 2 * BODIES), ...host.rows.slice(0, contacts.length * Row.ROW)];
}

it("gives the same bits in WebAssembly as in JavaScript", () => {
  const [wasm, script] = [bestKernel(), new SolverKernel(scriptBuild)];
  const speeds = fc.array(between(-9, 9), { minLength: 2 * BODIES, maxLength: 2 * BODIES });
  fc.assert(
    fc.property(
      fc.array(contact, { minLength: 1, maxLength: 20 }),
      speeds,
      fc.integer({ min: 1, max: 40 }),
      (...scene) => {
        expect(solved(wasm, ...scene)).toEqual(solved(script, ...scene));
      },
    ),
  );
});

it("explains that its memory cannot grow, and goes on solving", () => {
  const [contacts] = fc.sample(fc.array(contact, { minLength: 5 }), 1);
  const solve = () => solved(bestKernel(), contacts, Array(2 * BODIES).fill(1), 10);
  const before = solve();
  expect(() => bestKernel().reserve(1e8, BODIES)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining("physics solver ran out of memory"),
      cause: expect.any(RangeError),
    }),
  );
  expect(solve()).toEqual(before);
});
