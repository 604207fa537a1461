import { Effects, PALETTE } from "@carom/shell/look";
import { Chaser, type ReadonlyWorld } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import { arenaOf, MARGIN, RADIUS, Runner, RunnerCaught, type State, Zombie, ZombieCaught } from "../rules/index.ts";

/** The default arena with its margins. Any other is scaled to this. */
export const CLASSIC_SCENE = { sizes: [{ width: 800, height: 800 }], background: PALETTE.night };

/** In a large box or on a small screen, circles are drawn larger than they are, so that they can still be seen. */
const LEAST_RADIUS = { units: 3, pixels: 5 };
/** A crowd is not enlarged to cover more than this share of the scene. */
const MOST_COVERED = 0.15;
const RING = { radius: 12, width: 2.5 };

export function classicView(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  const { root, textures, width } = stage;
  const arena = arenaOf(world);
  const scale = width / (arena.width + 2 * MARGIN);
  const radius = Math.max(RADIUS, LEAST_RADIUS.units / scale);
  const roomEach = width * Math.sqrt(MOST_COVERED / (Math.PI * world.state.settings.zombies));
  /** How much the screen's size enlarges the runner and the chaser, and the zombies. */
  const zoom = { marked: 1, zombie: 1 };
  const scene = root.addChild(new Container());
  const space = scene.addChild(new Container({ scale }));
  space
    .addChild(new Graphics())
    .rect(arena.x, arena.y, arena.width, arena.height)
    .fill(PALETTE.deep)
    .stroke({ color: PALETTE.line, width: 8 / scale, alignment: 0 });

  /** A mark round the circle, so that the two who matter are found in a crowd, and not by colour alone. */
  function marked(color: string, mark: "ring" | "diamond"): Container {
    const reach = RING.radius + Math.max(radius * scale - RADIUS, 0);
    const look = new Graphics();
    if (mark === "ring") look.circle(0, 0, reach);
    else look.regularPoly(0, 0, reach * 1.3, 4);
    return look
      .fill({ color: PALETTE.deep, alpha: 0.7 })
      .stroke({ color, width: RING.width })
      .circle(0, 0, radius * scale)
      .fill(color);
  }

  const enlarge = (sprite: Container): unknown => sprite.scale.set(zoom.marked / scale);
  const sprites = bindSprites(space, world, [
    {
      with: Zombie,
      look: textures.circle(2 * radius * scale, PALETTE.violet),
      update: (sprite) => sprite.scale.set(zoom.zombie / 2 / scale),
    },
    { with: Chaser, look: () => marked(PALETTE.coral, "diamond"), update: enlarge },
    { with: Runner, look: () => marked(PALETTE.mint, "ring"), update: enlarge },
  ]);
  const effects = new Effects(stage, scene, world);
  effects.on([ZombieCaught], ({ x, y }) =>
    effects.burst({ x: x * scale, y: y * scale }, { color: PALETTE.violet, count: 10, speed: 150 }),
  );
  effects.on([RunnerCaught], () => effects.jolt(12, PALETTE.coral));
  return effects.around(sprites, () => {
    const least = (LEAST_RADIUS.pixels * width * devicePixelRatio) / stage.renderer.width;
    zoom.marked = Math.min(Math.max(least / (radius * scale), 1), 2);
    zoom.zombie = Math.max(Math.min(least, roomEach) / (radius * scale), 1);
  });
}
