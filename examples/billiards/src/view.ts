import { castCircle, type Point, Position, type ReadonlyWorld, read, select, shapeOf } from "carom";
import { bindSprites, type Cue, cue, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import { Ball, ballsLeft, CLOTH, CueBall, Cushion, RADIUS, RED, type State, YELLOW } from "./rules.ts";
import { Clicked, Fouled, Potted, Struck } from "./rules.ts";

const NAMES = ["Red", "Yellow"];
const COLOURS = ["#e5383b", "#ffcb2b", "#16161a", "#fbf7ec"];
const RAIL = 40;

export const SCENE = { width: 720, height: 400, background: "#1b1714" };

export const sounds: Cue[] = [
  cue(Struck, { hertz: 320, fade: 0.04, noise: 1 }, (hard) => ({ volume: 0.4 + hard })),
  cue(Clicked, { hertz: 1900, fade: 0.02, noise: 0.3 }, (hard) => ({ volume: Math.sqrt(hard) })),
  cue(Potted, { hertz: 170, fade: 0.2, slide: -1 }, ({ x }) => ({ pan: x / CLOTH.width - 0.5 })),
  cue(Fouled, "knell"),
];

export function statusOf(world: ReadonlyWorld<State>): string {
  const { winner, player, foul, shot } = world.state;
  const why =
    winner === player
      ? "the black is down"
      : foul && ballsLeft(world, player) === 0
        ? `${NAMES[player]} fouled on the black`
        : `${NAMES[player]} potted the black too soon`;
  if (winner !== null) return `${NAMES[winner]} wins: ${why}.`;
  const left = `Reds ${ballsLeft(world, RED)}, yellows ${ballsLeft(world, YELLOW)}`;
  const target = !shot && ballsLeft(world, player) === 0 ? " the black" : "";
  return `${foul && !shot ? `Foul: ${foul}. ` : ""}${NAMES[player]} to play${target} · ${left}`;
}

function tableOf({ width, height } = CLOTH): Graphics {
  const table = new Graphics().roundRect(-RAIL, -RAIL, width + 2 * RAIL, height + 2 * RAIL, 26).fill("#5e3620");
  table
    .rect(-16, -16, width + 32, height + 32)
    .fill("#1c7d56")
    .rect(width / 4, 0, 1, height)
    .fill("#ffffff30");
  for (const way of [-1, 1]) {
    const y = height / 2 + way * (height / 2 + 3);
    table
      .circle(-3, y, 23)
      .circle(width + 3, y, 23)
      .circle(width / 2, y + 11 * way, 20)
      .fill("#0a0908");
  }
  return table;
}

function ballOf(colour: string): Graphics {
  const ball = new Graphics().circle(1.5, 2, RADIUS).fill("#00000040").circle(0, 0, RADIUS).fill(colour);
  return ball.circle(-3.5, -4, 3).fill("#ffffff90");
}

/** The cue, where the white will first touch, and the way that the ball which it meets will go. */
function drawAim(aim: Graphics, world: ReadonlyWorld<State>, white: number): void {
  const { angle, power, player } = world.state;
  const from = read(world, white, Position);
  const along = (far: number): [number, number] => [from.x + far * Math.cos(angle), from.y + far * Math.sin(angle)];
  const line = (start: number, end: number): Graphics => aim.moveTo(...along(start)).lineTo(...along(end));
  const [x, y] = along(700);
  const hit = castCircle(world, { ...from, radius: RADIUS - 0.01 }, { x, y }, { except: white });
  const reach = 700 * (hit?.time ?? 1);
  line(0, reach).circle(...along(reach), RADIUS);
  if (hit && select(world, Ball).includes(hit.entity)) {
    aim.moveTo(hit.point.x, hit.point.y).lineTo(hit.point.x - 80 * hit.normal.x, hit.point.y - 80 * hit.normal.y);
  }
  aim.stroke({ color: "#ffffff80", width: 1.5 });
  const tip = -RADIUS - 5 - 70 * power;
  line(tip, tip - 150).stroke({ color: "#ecd3a2", width: 5, cap: "round" });
  line(tip - 110, tip - 220).stroke({ color: COLOURS[player], width: 7, cap: "round" });
  if (power === 0) return;
  // The power meter lies on the top rail.
  const meter = (share: number): Graphics => aim.roundRect(60, 8 - RAIL, 200 * share, 10, 5);
  meter(1).fill("#00000080");
  meter(power).fill(COLOURS[player]);
}

/** It has `toWorld`, as a camera does, since the table is turned on an upright screen. */
export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites & { toWorld(point: Point): Point } {
  const table = stage.root.addChild(
    new Container({ pivot: { x: CLOTH.width / 2, y: CLOTH.height / 2 }, children: [tableOf()] }),
  );
  const sprites = bindSprites(table, world, [
    {
      with: Cushion,
      look(cushion): Graphics {
        const { width = 0, height = 0, radius = 0 } = shapeOf(world, cushion);
        const [across, down] = [width / 2 + radius, height / 2 + radius];
        return new Graphics().roundRect(-across, -down, 2 * across, 2 * down, radius).fill("#125f40");
      },
    },
    {
      with: Ball,
      look: (ball) => ballOf(COLOURS[read(world, ball, Ball).colour]),
      onGone: (sprite, _, keep) => keep(0.35, (done) => sprite.scale.set(1 - done)),
    },
  ]);
  const aim = table.addChild(new Graphics());
  return {
    space: table,
    toWorld: (point) => table.toLocal(point, stage.root),
    draw(alpha): void {
      const isUpright = innerHeight > innerWidth;
      const sides = [CLOTH.width + 2 * RAIL, CLOTH.height + 2 * RAIL];
      const [width, height] = isUpright ? sides.reverse() : sides;
      if (width !== stage.width) stage.resize(width, height);
      table.position.set(width / 2, height / 2);
      table.angle = isUpright ? -90 : 0;
      sprites.draw(alpha);
      aim.clear();
      if (!world.state.shot && world.state.winner === null) drawAim(aim, world, select(world, CueBall)[0]);
    },
    destroy(): void {
      sprites.destroy();
      table.destroy({ children: true, context: true });
    },
  };
}
