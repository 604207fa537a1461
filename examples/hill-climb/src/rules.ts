import { AngularVelocity, Body, Box, bodyContacts, button, Collider, collisions, columns, component } from "carom";
import { contacts, cos, createChain, defineGame, despawn, emit, event, hypot, Joint, jointAt, type Point } from "carom";
import { Polygon, Position, physics, Rotation, read, Static, select, sin, spawn, update, Velocity } from "carom";
import { type InputOf, type ReadonlyWorld, WheelJoint, type World, when } from "carom";

export const [FINISH, WHEEL, TANK] = [16_000, 15, 720];
export const CHASSIS = { width: 68, height: 12 };
/** From the middle of the chassis. */
export const HEAD = { x: -4, y: -30, radius: 8 };
export const PHYSICS = { gravity: { y: 0.2 } };
const [TOP_SPIN, TORQUE, LEAN] = [0.62, 6, 0.0022];

export const Car = component("Car");
export const Wheel = component("Wheel");
export const Coin = component("Coin");
export const Can = component("Can");
export const Collected = event<Point>("Collected");
export const Refuelled = event<Point>("Refuelled");
export const Landed = event<Point>("Landed");
export const Crashed = event<Point>("Crashed");
export const Finished = event<null>("Finished");
/** The wheels' spin, as a share of their fastest. */
export const Revved = event<number>("Revved");

const input = { gas: button(), brake: button() };
export type Input = InputOf<typeof input>;
/** `stalled` counts the ticks in which it has got no further, with no fuel. */
export type State = {
  furthest: number;
  fuel: number;
  coins: number;
  stalled: number;
  outcome: "" | "won" | "crashed" | "dry";
};

/** Level at the start, and ever rougher. */
export function groundAt(x: number): number {
  const rough = Math.min(Math.max(x - 200, 0) / 600, 1) * (0.45 + (0.75 * x) / FINISH);
  return rough * (110 * sin(x / 410) + 46 * sin(x / 163 + 1) + 11 * sin(x / 61));
}

export const TRACK: readonly Point[] = Array.from({ length: (FINISH + 2000) / 20 }, (_, i) => 20 * i - 1000).map(
  (x) => ({ x, y: groundAt(x) }),
);
export const carOf = (world: ReadonlyWorld): number => select(world, Car)[0];
const FREE = [Velocity, Rotation, AngularVelocity];

function setup(world: World): void {
  spawn(world, Static, Position, Collider, Polygon({ shape: createChain(world, TRACK) }), Body({ friction: 0.5 }));
  // A fence behind the start.
  spawn(world, Static, Position({ x: -200, y: -100 }), Collider, Box({ width: 20, height: 200 }), Body);
  const car = spawn(
    world,
    Car,
    Position({ y: -32 }),
    ...FREE,
    Collider({ radius: 3 }),
    Box(CHASSIS),
    Body({ mass: 2.5 }),
  );
  for (const x of [-30, 30]) {
    const hub = { x, y: -WHEEL };
    const wheel = spawn(
      world,
      Wheel,
      Position(hub),
      ...FREE,
      Collider({ radius: WHEEL }),
      Body({ mass: 0.8, friction: 1.3 }),
    );
    spawn(world, jointAt(world, wheel, car, hub), WheelJoint({ period: 16, dampingRatio: 0.6, lower: -10, upper: 10 }));
  }
  const above = (x: number): Point => ({ x, y: groundAt(x) - 34 });
  for (let x = 400; x < FINISH; x += x % 800 === 560 ? 640 : 40)
    spawn(world, Coin, Static, Position(above(x)), Collider({ radius: 18 }));
  // Cans come ever further apart.
  for (let x = 2300; x < FINISH; x += 2400 + x / 10)
    spawn(world, Can, Static, Position(above(x)), Collider({ radius: 50 }));
}

/** The pedals drive both wheels. In the air, they lean the car. */
function drive(world: World<State>, { gas, brake }: Input): void {
  const { state } = world;
  const pedal = Number(gas.held) - Number(brake.held);
  const push = state.fuel > 0 ? pedal : 0;
  // A motor with no speed is a brake, and a weak one is the drag of rolling.
  const motor = {
    motorSpeed: push * TOP_SPIN * (push < 0 ? 0.5 : 1),
    maxTorque: push !== 0 || pedal < 0 ? TORQUE : 0.3,
  };
  for (const axle of select(world, WheelJoint)) update(world, axle, WheelJoint(motor));
  if (bodyContacts(world, Wheel).length === 0) columns(world, AngularVelocity).angle[carOf(world)] -= LEAN * pedal;
  // It idles once it has set off.
  if (state.furthest > 10) state.fuel = Math.max(state.fuel - 1, 0);
  if (push !== 0 && world.tick % 5 === 0)
    emit(world, Revved, Math.abs(read(world, select(world, Wheel)[0], AngularVelocity).angle) / TOP_SPIN);
}

function pickUp(world: World<State>): void {
  for (const { b: coin } of contacts(world, Car, Coin)) {
    emit(world, Collected, read(world, coin, Position));
    despawn(world, coin);
    world.state.coins++;
  }
  for (const { b: can } of contacts(world, Car, Can)) {
    emit(world, Refuelled, read(world, can, Position));
    despawn(world, can);
    world.state.fuel = TANK;
  }
  for (const { began, impulse, point } of bodyContacts(world, Wheel))
    if (began && impulse > 2.5) emit(world, Landed, point);
}

/** It is over at the flag, when the driver's head meets the ground, or when it has rolled to a halt with no fuel. */
function judge(world: World<State>): void {
  const { state } = world;
  const car = carOf(world);
  const [{ x, y }, { angle }, speed] = [
    read(world, car, Position),
    read(world, car, Rotation),
    read(world, car, Velocity),
  ];
  const head = { x: x + HEAD.x * cos(angle) - HEAD.y * sin(angle), y: y + HEAD.x * sin(angle) + HEAD.y * cos(angle) };
  state.stalled = state.fuel > 0 || (x > state.furthest && hypot(speed.x, speed.y) > 0.3) ? 0 : state.stalled + 1;
  state.furthest = Math.max(state.furthest, x);
  if (x >= FINISH) state.outcome = "won";
  else if (head.y + HEAD.radius > groundAt(head.x)) state.outcome = "crashed";
  else if (state.stalled > 120) state.outcome = "dry";
  if (state.outcome === "won") emit(world, Finished, null);
  else if (state.outcome) emit(world, Crashed, head);
}

const state: State = { furthest: 0, fuel: TANK, coins: 0, stalled: 0, outcome: "" };

export const hillClimb = defineGame({
  name: "hill-climb",
  components: [Position, ...FREE, Collider, Box, Polygon, Body, Static, Joint, WheelJoint, Car, Wheel, Coin, Can],
  input,
  state,
  setup,
  systems: [when((world) => !world.state.outcome, [drive, physics(PHYSICS), collisions(), pickUp, judge])],
});
