import { listen, type Point, type ReadonlyWorld, read } from "carom";
import { bindSprites, type Cue, createEffects, cue, type Sprites, type Stage, type Viewpoint } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import {
  Goal,
  Hit,
  isOver,
  isSuddenDeath,
  MALLET,
  Mallet,
  PATIENCE,
  PUCK,
  Puck,
  resultOf,
  type State,
  sideOf,
  TABLE,
} from "./rules.ts";

const SIDES = ["Blue", "Red"];
const COLOURS = ["#2f8fe0", "#e8465e"];
export const SCENE = { width: TABLE.width + 4 * TABLE.rail, height: TABLE.height + 4 * TABLE.rail };

export const sounds: Cue[] = [cue(Hit, { hertz: 620, fade: 0.04, wave: "triangle" }), cue(Goal, "fanfare")];

export function statusOf(world: ReadonlyWorld<State>, { seat, names = SIDES }: Viewpoint): string {
  const { goals, ticksLeft, extraTicks, serveIn, missing, away } = world.state;
  const score = `${names[0]}: ${goals[0]}, ${names[1]}: ${goals[1]}`;
  if (isOver(world)) {
    const [winner] = resultOf(world).winners;
    return `${winner === undefined ? "A draw" : winner === seat ? "You win" : `${names[winner]} wins`}! ${score}`;
  }
  const [absent] = missing;
  if (absent !== undefined) return `${score} · Waiting for ${names[absent]} ${clock(PATIENCE - away[absent])}`;
  const time = isSuddenDeath(world) ? `Sudden death ${clock(extraTicks)}` : clock(ticksLeft);
  const isOpening = seat !== undefined && goals[0] + goals[1] === 0 && (serveIn > 0 || world.tick < 300);
  return `${score} · ${time}${isOpening ? ` · You are ${SIDES[seat]}` : ""}`;
}

function clock(ticks: number): string {
  const seconds = Math.ceil(ticks / 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tableOf({ width, height, goal, rail } = TABLE): Graphics {
  const table = new Graphics().roundRect(-SCENE.width / 2, -SCENE.height / 2, SCENE.width, SCENE.height, 24);
  table
    .fill("#24405f")
    .rect(-width / 2, -height / 2, width, height)
    .fill("#eaf4fb");
  for (let x = 15 - width / 2; x < width / 2; x += 30) {
    for (let y = 15 - height / 2; y < height / 2; y += 30) table.rect(x - 1, y - 1, 2, 2);
  }
  table
    .fill("#b9cfe0")
    .moveTo(-width / 2, 0)
    .lineTo(width / 2, 0)
    .circle(0, 0, 55);
  table.stroke({ color: "#9db8cf", width: 3 });
  for (const [seat, side] of [1, -1].entries()) {
    const line = (side * height) / 2;
    table.moveTo(-side * 80, line).arc(0, line, 80, side > 0 ? Math.PI : 0, side > 0 ? 2 * Math.PI : Math.PI);
    table.stroke({ color: COLOURS[seat], width: 3 });
    table.rect(-goal / 2, line + (side - 1) * rail, goal, 2 * rail).fill("#0a0f18");
  }
  return table;
}

function discOf(radius: number, colour: string): Graphics {
  const disc = new Graphics()
    .circle(0, 0, radius + 2)
    .fill("#00000022")
    .circle(0, 0, radius)
    .fill(colour);
  return disc
    .circle(0, 0, 0.72 * radius)
    .fill("#00000030")
    .circle(0, 0, 0.45 * radius)
    .fill(colour);
}

/** The table is turned so that this seat's end is the near one. It has `toWorld`, as a camera does. */
export function view(stage: Stage, world: ReadonlyWorld<State>, seat = 0): Sprites & { toWorld(point: Point): Point } {
  const middle = { x: SCENE.width / 2, y: SCENE.height / 2 };
  const table = stage.root.addChild(new Container({ position: middle, angle: 180 * seat, children: [tableOf()] }));
  const ripple = table.addChild(new Graphics({ alpha: 0 }).circle(0, 0, PUCK).stroke({ color: "#f5a623", width: 2 }));
  const sprites = bindSprites(table, world, [
    { with: Puck, look: () => discOf(PUCK, "#1d2533") },
    { with: Mallet, look: (mallet) => discOf(MALLET, COLOURS[read(world, mallet, Mallet).seat]) },
  ]);
  const effects = createEffects(stage, table, world);
  effects.on(Goal, ({ seat: scorer }) => {
    effects.burst({ x: 0, y: (-sideOf(scorer) * TABLE.height) / 2 }, { color: COLOURS[scorer], count: 60, speed: 400 });
    effects.flash(COLOURS[scorer]);
  });
  let hitTick = Number.NEGATIVE_INFINITY;
  const stop = listen(world, Hit, (at, tick) => {
    ripple.position = at;
    hitTick = tick;
  });
  return {
    space: table,
    toWorld: (point) => table.toLocal(point, stage.root),
    draw(alpha = 1): void {
      const spread = Math.min(Math.abs(world.tick + alpha - hitTick) / 15, 1);
      ripple.alpha = 1 - spread;
      ripple.scale = 1 + 1.5 * spread;
      sprites.draw(alpha);
      effects.draw();
    },
    destroy(): void {
      stop();
      effects.destroy();
      sprites.destroy();
      table.destroy({ children: true, context: true });
    },
  };
}
