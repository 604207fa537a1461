// Games of other kinds than those that the explorer was tuned on.
import {
  button,
  choice,
  component,
  cos,
  createGrid,
  defineGame,
  despawn,
  gridOf,
  hypot,
  movement,
  Position,
  randomInt,
  read,
  select,
  sin,
  spawn,
  stick,
  update,
  Velocity,
} from "carom";
import { type Course, course } from "../../../packages/testing/src/explore/fixtures/courses.ts";

/** Eight dials in order, of six marks each. A wrong one starts it again. */
export function safe(): Course {
  const code = [3, 1, 4, 1, 5, 0, 2, 5];
  const game = defineGame({
    name: "safe",
    components: [],
    input: { dial: choice(6), turn: button() },
    state: { right: 0, tries: 0 },
    systems: [
      ({ state }, { dial, turn }) => {
        if (!turn.pressed) return;
        state.right = dial === code[state.right] ? state.right + 1 : 0;
        state.tries++;
      },
    ],
  });
  return course(game, ({ state }) => state.right === code.length);
}

/** A bird flaps through twenty gates, and never stops going right. */
export function gates(): Course {
  const game = defineGame({
    name: "gates",
    components: [],
    input: { flap: button() },
    state: { x: 0, y: 150, fall: 0, gap: 150, passed: 0, isDown: false },
    systems: [
      (world, { flap }) => {
        const { state } = world;
        if (state.isDown) return;
        state.fall = flap.pressed ? -4 : state.fall + 0.3;
        [state.x, state.y] = [state.x + 2, state.y + state.fall];
        state.isDown = state.y < 0 || state.y > 300 || (state.x % 160 > 130 && Math.abs(state.y - state.gap) > 40);
        if (state.x % 160 === 0) [state.passed, state.gap] = [state.passed + 1, randomInt(world, 70, 230)];
      },
    ],
  });
  return course(game, ({ state }) => state.passed === 20);
}

/** A rocket must come down gently, on a pad that is far to one side. */
export function lander(): Course {
  const Rocket = component("Rocket", { angle: "f64" });
  const game = defineGame({
    name: "lander",
    components: [Position, Velocity, Rocket],
    input: { tilt: stick(), burn: button() },
    state: { fuel: 500, outcome: "" },
    setup: (world) => spawn(world, Rocket, Position({ x: 50, y: 50 }), Velocity),
    systems: [
      (world, { tilt, burn }) => {
        for (const rocket of select(world, Rocket)) {
          const [at, { x, y }] = [read(world, rocket, Position), read(world, rocket, Velocity)];
          const angle = Math.min(Math.max(read(world, rocket, Rocket).angle + 0.04 * tilt.x, -1), 1);
          const push = burn.held && world.state.fuel > 0 ? 0.06 : 0;
          world.state.fuel -= Math.sign(push);
          update(
            world,
            rocket,
            Rocket({ angle }),
            Velocity({ x: x + push * sin(angle), y: y + 0.025 - push * cos(angle) }),
          );
          if (at.y > 0 && at.y < 400 && at.x > 0 && at.x < 800) continue;
          world.state.outcome = at.y >= 400 && Math.abs(at.x - 600) < 30 && hypot(x, y) < 1 ? "landed" : "crashed";
          despawn(world, rocket);
        }
      },
      movement(),
    ],
  });
  return course(game, ({ state }) => state.outcome === "landed");
}

/** Each of five doors is opened by a lever in the corner furthest from it. Only the walls remember. */
export function dungeon(): Course {
  const Hero = component("Hero");
  const grid = createGrid({ width: 61, height: 15, blocked: (x, y) => x % 10 === 0 || y % 14 === 0 });
  const game = defineGame({
    name: "dungeon",
    components: [Position, Hero],
    grids: { grid },
    input: { move: stick(), use: button() },
    setup: (world) => spawn(world, Hero, Position({ x: 5, y: 7 })),
    systems: [
      (world, { move, use }) => {
        const [walls, [hero]] = [gridOf(world, grid), select(world, Hero)];
        const { x, y } = read(world, hero, Position);
        const to = { x: x + move.x / 8, y: y + move.y / 8 };
        if (!walls.blocked(Math.floor(to.x), Math.floor(to.y))) update(world, hero, Position(to));
        if (use.pressed && x < 50 && Math.floor(x) % 10 === 1 && y < 2) walls.setBlocked(Math.floor(x) + 9, 13, false);
      },
    ],
  });
  return course(game, (world) => read(world, select(world, Hero)[0], Position).x > 59);
}

/** A snake that dies on a wall or on itself must eat twelve apples. */
export function snake(): Course {
  const side = 14;
  const game = defineGame({
    name: "snake",
    components: [],
    input: { way: choice(4) },
    state: { body: [100], apple: 105, isDead: false },
    systems: [
      (world, { way }) => {
        const { state } = world;
        if (state.isDead || world.tick % 6 > 0) return;
        const head = state.body[0] + [1, side, -1, -side][way];
        const isOut =
          head < 0 || head >= side * side || (way % 2 === 0 && Math.abs((head % side) - (state.body[0] % side)) > 1);
        state.isDead = isOut || state.body.includes(head);
        state.body.unshift(head);
        if (head === state.apple) state.apple = randomInt(world, 0, side * side - 1);
        else state.body.pop();
      },
    ],
  });
  return course(game, ({ state }) => state.body.length > 12);
}

/** Wood buys an axe, ore buys a pick, and gems buy the crown. Each tool is needed for the next. */
export function trader(): Course {
  const game = defineGame({
    name: "trader",
    components: [],
    input: { deed: choice(8) },
    state: { wood: 0, ore: 0, gems: 0, axe: false, pick: false, crown: false },
    systems: [
      ({ state }, { deed }) => {
        if (deed === 0) state.wood++;
        if (deed === 1 && state.axe) state.ore++;
        if (deed === 2 && state.pick) state.gems++;
        if (deed === 3) [state.axe, state.wood] = [state.axe || state.wood >= 60, 0];
        if (deed === 4) [state.pick, state.ore] = [state.pick || state.ore >= 60, 0];
        if (deed === 5) [state.crown, state.gems] = [state.gems >= 60, 0];
        if (deed > 5) state.wood = state.ore = state.gems = 0;
      },
    ],
  });
  return course(game, ({ state }) => state.crown);
}
