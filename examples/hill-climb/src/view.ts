import { Position, previousPositions, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Cue, createCamera, createEffects, cue, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { Can, Car, Coin, Collected, Crashed, carOf, FINISH, Finished, groundAt, HEAD, Landed } from "./rules.ts";
import { Refuelled, Revved, type State, TANK, TRACK, WHEEL, Wheel } from "./rules.ts";

const UNITS_A_METRE = 20;
/** The view has the screen's shape, and the area of a square of this side. */
const SIGHT = 620;
export const SCENE = { width: 820, height: 460, background: "#3d6f9e" };

export const sounds: Cue[] = [
  cue(Revved, { hertz: 55, hold: 0.07, fade: 0.04, wave: "saw", volume: 0.3 }, (spin) => ({
    pitch: 1 + Math.min(spin, 2),
  })),
  cue(Collected, "pop"),
  cue(Refuelled, "gift"),
  cue(Landed, "blast", () => ({ volume: 0.5 })),
  cue(Crashed, "crash"),
  cue(Finished, "fanfare"),
];

export function statusOf({ state: { furthest, coins, outcome }, tick }: ReadonlyWorld<State>): string {
  const ending = { "": "", won: `Home in ${Math.round(tick / 60)} s! `, crashed: "Crashed! ", dry: "Out of fuel. " };
  const metres = Math.floor(Math.min(furthest, FINISH) / UNITS_A_METRE);
  return `${ending[outcome]}${metres} of ${FINISH / UNITS_A_METRE} m · Coins ${coins}`;
}

/** In strips, since one long outline would be slow to cut into triangles. */
function landscape(): Graphics {
  const land = new Graphics().rect(-1000, -2000, FINISH + 2000, 3000).fill("#8fd0f5");
  for (let x = -600; x < FINISH + 900; x += 530) {
    const y = groundAt(x) - 230 + 50 * Math.sin(x);
    land
      .ellipse(x, y, 60, 18)
      .ellipse(x + 20, y - 14, 34, 18)
      .fill("#f2faff");
  }
  land
    .rect(-196, -70, 6, 70)
    .rect(FINISH, groundAt(FINISH) - 130, 5, 140)
    .fill("#5b3d28");
  land.poly([5, -130, 65, -110, 5, -90].map((along, i) => along + (i % 2 ? groundAt(FINISH) : FINISH))).fill("#e5383b");
  for (let i = 0; i < TRACK.length - 1; i += 20) {
    const top = TRACK.slice(i, i + 22);
    const edge = (depth: number): typeof top => top.map(({ x, y }) => ({ x, y: y + depth })).reverse();
    land.poly([...top, ...edge(1000)]).fill("#7a5236");
    land.poly([...top, ...edge(12)]).fill("#58b847");
  }
  return land;
}

function carSprite(): Graphics {
  const car = new Graphics().roundRect(HEAD.x - 6, HEAD.y + 6, 12, 22, 4).fill("#27407a");
  car
    .circle(HEAD.x, HEAD.y, HEAD.radius)
    .fill("white")
    .roundRect(HEAD.x + 1, HEAD.y - 3, 8, 5, 2)
    .fill("#1b2230");
  car.poly([12, -8, 8, -24, 11, -24, 20, -8]).fill("#d8f1ff");
  return car.poly([-38, -14, -16, -14, -12, -7, 14, -9, 38, -4, 38, 9, -38, 9]).fill("#e5383b");
}

function wheelSprite(): Graphics {
  const wheel = new Graphics().circle(0, 0, WHEEL).fill("#1b2230");
  return wheel.star(0, 0, 5, WHEEL - 5, 3).fill("#d5dae3");
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const camera = createCamera(stage);
  camera.space.addChild(landscape());
  const sprites = bindSprites(camera.space, world, [
    { with: Coin, look: () => new Graphics().circle(0, 0, 9).fill("#ffd43b").stroke({ color: "#c98f10", width: 2 }) },
    {
      with: Can,
      look: () =>
        new Graphics()
          .roundRect(-12, -15, 24, 30, 4)
          .rect(2, -21, 7, 7)
          .fill("#1f9d55")
          .star(0, 0, 4, 9, 3)
          .fill("white"),
    },
    { with: Car, look: carSprite },
    { with: Wheel, look: wheelSprite },
  ]);
  const effects = createEffects(stage, camera.space, world);
  const gauge = stage.root.addChild(new Graphics());
  effects.on(Collected, (at) => effects.burst(at, { color: "#ffd43b", count: 6 }));
  effects.on(Refuelled, () => effects.flash("#6be585"));
  effects.on(Landed, (at) =>
    effects.burst(at, { color: "#7a5236", angle: -Math.PI / 2, spread: 2.5, speed: 180, gravity: 500 }),
  );
  effects.on(Crashed, (at) => effects.burst(at, { count: 24, speed: 200, size: 4 }));
  return {
    space: camera.space,
    draw(alpha = 1): void {
      const stretch = Math.sqrt(innerWidth / Math.max(innerHeight - 44, 100));
      const [width, height] = [Math.round(SIGHT * stretch), Math.round(SIGHT / stretch)];
      if (width !== stage.width) stage.resize(width, height);
      // The car is kept to the left, so that the road ahead is seen.
      const [car, from] = [carOf(world), previousPositions(world)];
      const { x, y } = read(world, car, Position);
      camera.lookAt({
        x: x + (1 - alpha) * (from.x[car] - x) + width / 4,
        y: y + (1 - alpha) * (from.y[car] - y) - 30,
      });
      const fuel = world.state.fuel / TANK;
      gauge.clear().roundRect(14, 14, 166, 20, 6).fill("#1b2230");
      gauge.rect(17, 17, 160 * fuel, 14).fill(fuel < 0.25 ? "#ff5d5d" : "#6be585");
      sprites.draw(alpha);
      effects.draw();
    },
    destroy(): void {
      for (const part of [effects, gauge, sprites, camera]) part.destroy();
    },
  };
}
