import {
  count,
  createWorld,
  despawn,
  has,
  hypot,
  type Point,
  Position,
  read,
  select,
  step,
  teleport,
  type World,
} from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  Ball,
  BLACK,
  billiards,
  type Cue,
  CueBall,
  type Input,
  RADIUS,
  RED,
  type State,
  WHITE,
  YELLOW,
} from "./rules.ts";

const cue = (pull: Point | null): Cue => ({ turn: 0, draw: false, pull });

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("keeps the balls apart, with a white to play, whatever the players do", { timeout: 120_000 }, () => {
  const way = fc.integer({ min: -200, max: 200 });
  const anyCue = fc.record({
    turn: fc.integer({ min: -1, max: 1 }),
    draw: fc.boolean(),
    pull: fc.option(fc.record({ x: way, y: way }), { freq: 2 }),
  });
  const { staysOutOfWalls, staysApart, neverTunnels } = physicsInvariants({});
  checkGame(billiards, {
    inputs: fc.tuple(anyCue, anyCue),
    invariants: {
      "there is a white between shots": (world) => world.state.shot !== null || count(world, CueBall) === 1,
      staysOutOfWalls,
      staysApart,
      neverTunnels,
    },
    runs: 10,
    capacity: 50,
  });
});

it("scatters the rack with a hard break", () => {
  const stayed = Array.from({ length: 10 }, (_, seed) => {
    const world = createWorld(billiards, { seed, capacity: 50 });
    const rack = select(world, Ball)
      .slice(1)
      .map((ball) => ({ ball, from: read(world, ball, Position) }));
    step(world, [cue({ x: -200, y: 0 }), cue(null)]);
    do step(world, [cue(null), cue(null)]);
    while (world.state.shot);
    return rack.filter(({ ball, from }) => {
      const to = has(world, ball, Ball) ? read(world, ball, Position) : undefined;
      return to && hypot(to.x - from.x, to.y - from.y) < 4 * RADIUS;
    });
  });
  expect(stayed.flat().length / stayed.length).toBeLessThan(5);
});

/** Red plays the white at a ball that hangs over the top middle pocket. Only the `others` stay on the table. */
function potHanger(colour: number, others: readonly number[]): State {
  const world: World<State, Input> = createWorld(billiards);
  const ballOf = (wanted: number): number =>
    select(world, Ball).filter((ball) => read(world, ball, Ball).colour === wanted)[0];
  const kept = [WHITE, colour, ...others].map(ballOf);
  for (const ball of select(world, Ball)) if (!kept.includes(ball)) despawn(world, ball);
  world.state.isRacked = false;
  teleport(world, kept[0], { x: 320, y: 120 });
  teleport(world, kept[1], { x: 320, y: 60 });
  step(world, [cue({ x: 0, y: 80 }), cue(null)]);
  do step(world, [cue(null), cue(null)]);
  while (world.state.shot);
  return world.state;
}

it.each([
  ["one's own ball earns another shot", RED, [BLACK], { player: RED, foul: null, winner: null }],
  [
    "the other's ball is a foul",
    YELLOW,
    [RED, BLACK],
    { player: YELLOW, foul: "a yellow was hit first", winner: null },
  ],
  ["the black too soon loses", BLACK, [RED], { winner: YELLOW }],
  ["the black at last wins", BLACK, [YELLOW], { winner: RED }],
])("potting %s", (_, colour, others, outcome) => {
  expect(potHanger(colour, others)).toMatchObject(outcome);
});
