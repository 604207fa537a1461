import {
  AngularVelocity,
  createWorld,
  hypot,
  type Point,
  Position,
  Rotation,
  read,
  select,
  step,
  Velocity,
  type World,
} from "carom";
import { checkGame } from "carom/testing";
import { expect, it } from "vitest";
import { carOf, groundAt, hillClimb, type Input, type State, Wheel } from "./rules.ts";

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("keeps the wheels on the car and above the ground, whatever the driver does", { timeout: 120_000 }, () => {
  const wheels = (world: World): Point[] => select(world, Wheel).map((wheel) => read(world, wheel, Position));
  checkGame(hillClimb, {
    invariants: {
      "the wheels are above the ground": (world) => wheels(world).every(({ x, y }) => y < groundAt(x) - 10),
      "the wheels are on the car"(world) {
        const car = read(world, carOf(world), Position);
        return wheels(world).every(({ x, y }) => hypot(x - car.x, y - car.y) < 45);
      },
    },
    runs: 10,
    capacity: 300,
  });
});

/** `pedalOf` gives 1 for the gas and -1 for the brake. */
function drive(pedalOf: (world: World<State, Input>) => number): State {
  const world = createWorld(hillClimb, { capacity: 300 });
  while (!world.state.outcome && world.tick < 20_000) {
    const pedal = pedalOf(world);
    step(world, { gas: { held: pedal > 0, pressed: false }, brake: { held: pedal < 0, pressed: false } });
  }
  return world.state;
}

/** It keeps the car level with the road ahead, and lifts off above a speed. */
function careful(limit: number): (world: World) => number {
  return (world) => {
    const car = carOf(world);
    const { x } = read(world, car, Position);
    const slope = (groundAt(x + 90) - groundAt(x)) / 90;
    const noseUp = slope - read(world, car, Rotation).angle - 8 * read(world, car, AngularVelocity).angle;
    if (noseUp > 0.7) return -1;
    return noseUp > 0.35 || read(world, car, Velocity).x > limit ? 0 : 1;
  };
}

// Change the hills or the car, and this says whether it is still a game.
it.each([
  ["brisk and careful", "won", careful(5.5)],
  ["timid", "dry", careful(2)],
  ["reckless", "crashed", (): number => 1],
])("ends for a %s driver as %s", { timeout: 120_000 }, (_, outcome, driver) => {
  expect(drive(driver).outcome).toBe(outcome);
});
