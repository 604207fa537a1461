import { Health, type Point, Position, type ReadonlyWorld, read, select, Velocity } from "carom";
import { bindSprites, type Camera, createCamera, createEffects, drawLevel, type Sprites, type Stage } from "carom/pixi";
import { type Cue, cue } from "carom/pixi";
import { Graphics } from "pixi.js";
import { ARENA, Drone, Gun, Hero, Hurt, KINDS, Repair, Shot, type State, WAVES } from "./rules.ts";
import { Cleared, Fired, Repaired, Wrecked } from "./rules.ts";

const COLOURS = ["#ff5470", "#ffb02e", "#b57bff"];
/** The view has the screen's shape, and the area of a square of this side. */
const SIGHT = 680;

export const SCENE = { width: 800, height: 500, background: "#0b1218" };

export const sounds: Cue[] = [
  cue(Fired, "shot", () => ({ volume: 0.5 })),
  cue(Wrecked, "blast", (right) => ({ pan: right / SIGHT })),
  cue(Hurt, "crash"),
  cue(Repaired, "gift"),
  cue(Cleared, "fanfare"),
];

export function statusOf(world: ReadonlyWorld<State>): string {
  const { outcome, score, wave } = world.state;
  if (outcome) return `${outcome === "won" ? "All waves cleared!" : `Lost in wave ${wave}.`} Score ${score}`;
  const hearts = "♥".repeat(read(world, select(world, Hero)[0], Health).current);
  return wave === 0
    ? `${WAVES.length} waves are coming`
    : `Score ${score} · Wave ${wave} of ${WAVES.length} · ${hearts}`;
}

function droneOf(kind: number): Graphics {
  const { radius } = KINDS[kind];
  const hull = new Graphics().regularPoly(0, 0, 1.25 * radius, [4, 3, 6][kind], Math.PI / 2).fill(COLOURS[kind]);
  return hull.circle(0, 0, radius / 3).fill("#0b1218");
}

/** An arrow at the scene's edge for each drone that is beyond it. */
function pointToDrones(arrows: Graphics, { width, height }: Stage, camera: Camera, world: ReadonlyWorld): void {
  arrows.clear();
  for (const drone of select(world, Drone)) {
    const at = camera.toScreen(read(world, drone, Position));
    const [x, y] = [at.x - width / 2, at.y - height / 2];
    if (Math.abs(x) < width / 2 && Math.abs(y) < height / 2) continue;
    const share = Math.min((width / 2 - 12) / Math.abs(x), (height / 2 - 12) / Math.abs(y));
    const tip = (reach: number, turn: number): Point => ({
      x: width / 2 + share * x + reach * Math.cos(Math.atan2(y, x) + turn),
      y: height / 2 + share * y + reach * Math.sin(Math.atan2(y, x) + turn),
    });
    arrows.poly([tip(9, 0), tip(7, 2.3), tip(7, -2.3)]).fill(COLOURS[read(world, drone, Drone).kind]);
  }
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites & { camera: Camera } {
  const camera = createCamera(stage, { bounds: ARENA.bounds, smoothing: 0.15 });
  drawLevel(camera.space, ARENA);
  const effects = createEffects(stage, camera.space, world);
  const arrows = stage.root.addChild(new Graphics());
  effects.on(Cleared, () => effects.flash("#6bf0a0"));
  effects.on(Hurt, () => {
    camera.shake(12);
    effects.flash("red");
  });
  const sprites = bindSprites(camera.space, world, [
    { with: Repair, look: () => new Graphics().rect(-9, -3, 18, 6).rect(-3, -9, 6, 18).fill("#6bf0a0") },
    {
      with: Shot,
      look: () => new Graphics().roundRect(-9, -2, 18, 4, 2).fill("#c9f7ff"),
      onGone: (sprite) => effects.burst(sprite, { color: "#c9f7ff", count: 4, size: 1.5, seconds: 0.2 }),
    },
    {
      with: Drone,
      look: (drone) => droneOf(read(world, drone, Drone).kind),
      update(sprite, drone): void {
        const [{ x, y }, { current, max }] = [read(world, drone, Velocity), read(world, drone, Health)];
        if (x !== 0 || y !== 0) sprite.rotation = Math.atan2(y, x);
        sprite.alpha = 0.45 + (0.55 * current) / max;
      },
      onGone: (sprite) => effects.burst(sprite, { color: "#ffd9a8", count: 16, speed: 200, size: 3.5 }),
    },
    {
      with: Hero,
      look: () => new Graphics().circle(0, 0, 18).fill("#3fd8ff22").circle(0, 0, 12).fill("#3fd8ff"),
      update(sprite, hero): void {
        sprite.alpha = read(world, hero, Hero).shield % 20 < 10 ? 1 : 0.4;
      },
      onGone: (sprite) => effects.burst(sprite, { color: "#3fd8ff", count: 80, speed: 400, size: 5, seconds: 1.2 }),
    },
    { with: Gun, look: () => new Graphics().circle(0, 0, 6).roundRect(0, -3, 21, 6, 2).fill("white") },
  ]);
  return {
    camera,
    space: camera.space,
    draw(alpha): void {
      const stretch = Math.sqrt(innerWidth / Math.max(innerHeight - 64, 100));
      const [width, height] = [Math.round(SIGHT * stretch), Math.round(SIGHT / stretch)];
      if (width !== stage.width) stage.resize(width, height);
      camera.follow(world, select(world, Hero)[0], alpha);
      sprites.draw(alpha);
      effects.draw();
      pointToDrones(arrows, stage, camera, world);
    },
    destroy(): void {
      for (const part of [effects, arrows, sprites, camera]) part.destroy();
    },
  };
}
