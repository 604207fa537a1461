import { Health, listen, type ReadonlyWorld, read, select, Velocity } from "carom";
import { bindSprites, type Camera, createCamera, drawLevel, type Sprites, type Stage } from "carom/pixi";
import { Graphics } from "pixi.js";
import { ARENA, Drone, Gun, Hero, Hurt, KINDS, Repair, Shot, type State, WAVES } from "./rules.ts";

const COLOURS = ["#ff5470", "#ffb02e", "#b57bff"];
/** The view has the screen's shape, and the area of a square of this side. */
const SIGHT = 680;

export function statusOf(world: ReadonlyWorld<State>): string {
  const { outcome, score, wave } = world.state;
  if (outcome) return `${outcome === "won" ? "All waves cleared!" : `Lost in wave ${wave}.`} Score ${score}`;
  const hearts = "♥".repeat(read(world, select(world, Hero)[0], Health).current);
  return wave === 0 ? "Move or fire to begin" : `Score ${score} · Wave ${wave} of ${WAVES.length} · ${hearts}`;
}

function droneOf(kind: number): Graphics {
  const { radius } = KINDS[kind];
  const hull = new Graphics().regularPoly(0, 0, 1.25 * radius, [4, 3, 6][kind], Math.PI / 2).fill(COLOURS[kind]);
  return hull.circle(0, 0, radius / 3).fill("#0b1218");
}

/** Replaces a sprite by a ring of sparks, and returns how they fly. */
function burst(sprite: Graphics, colour: string, radius: number): (done: number) => void {
  sprite.clear();
  for (let i = 0; i < 9; i++)
    sprite.circle(radius * Math.cos(0.7 * i), radius * Math.sin(0.7 * i), radius / (5 + (i % 3) * 3));
  sprite.fill(colour);
  return (done) => Object.assign(sprite, { scale: 0.3 + Math.sqrt(done), alpha: 1 - done });
}

export function view(stage: Stage, world: ReadonlyWorld<State>): Sprites & { camera: Camera } {
  const camera = createCamera(stage, { bounds: ARENA.bounds, smoothing: 0.15 });
  drawLevel(camera.space, ARENA);
  const stopShaking = listen(world, Hurt, () => camera.shake(12));
  const sprites = bindSprites(camera.space, world, [
    { with: Repair, look: () => new Graphics().rect(-9, -3, 18, 6).rect(-3, -9, 6, 18).fill("#6bf0a0") },
    {
      with: Shot,
      look: () => new Graphics().roundRect(-9, -2, 18, 4, 2).fill("#c9f7ff"),
      onGone: (sprite, _, keep) => keep(0.15, burst(sprite, "#c9f7ff", 9)),
    },
    {
      with: Drone,
      look: (drone) => droneOf(read(world, drone, Drone).kind),
      update(sprite, drone): void {
        const [{ x, y }, { current, max }] = [read(world, drone, Velocity), read(world, drone, Health)];
        if (x !== 0 || y !== 0) sprite.rotation = Math.atan2(y, x);
        sprite.alpha = 0.45 + (0.55 * current) / max;
      },
      onGone: (sprite, _, keep) => keep(0.4, burst(sprite, "#ffd9a8", 30)),
    },
    {
      with: Hero,
      look: () => new Graphics().circle(0, 0, 18).fill("#3fd8ff22").circle(0, 0, 12).fill("#3fd8ff"),
      update(sprite, hero): void {
        sprite.alpha = read(world, hero, Hero).shield % 20 < 10 ? 1 : 0.4;
      },
      onGone: (sprite, _, keep) => keep(1, burst(sprite, "#3fd8ff", 70)),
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
    },
    destroy(): void {
      stopShaking();
      for (const part of [sprites, camera]) part.destroy();
    },
  };
}
