import { Chaser, type World } from "carom";
import { bindSprites, type Sprites, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import { arenaOf, MARGIN, RADIUS, Runner, type State, Zombie } from "../rules/index.ts";

/** The default arena with its margins. Any other is scaled to this. */
export const SCENE = { sizes: [{ width: 800, height: 800 }], background: "#1f2430" };

const FLOOR = "#f6f2e8";
const WALL = "#7c869c";
const RUNNER = "#12a150";
const CHASER = "#e0261c";
const ZOMBIE = "#7a5cd6";

/** In a large box, circles are drawn larger than they are, so that they can still be seen. */
const LEAST_RADIUS = 2.5;
const RING = { radius: 11, width: 2 };

export function view({ root, textures, width }: Stage, world: World<State>): Sprites {
  const arena = arenaOf(world);
  const scale = width / (arena.width + 2 * MARGIN);
  const radius = Math.max(RADIUS, LEAST_RADIUS / scale);
  const scene = root.addChild(new Container({ scale }));
  scene
    .addChild(new Graphics())
    .rect(arena.x, arena.y, arena.width, arena.height)
    .fill(FLOOR)
    .stroke({ color: WALL, width: 6 / scale, alignment: 0 });

  /** A mark round the circle, so that the two who matter are found in a crowd, and not by colour alone. */
  function marked(color: string, mark: "ring" | "diamond"): Container {
    const reach = RING.radius + Math.max(radius * scale - RADIUS, 0);
    const look = new Graphics({ scale: 1 / scale });
    if (mark === "ring") look.circle(0, 0, reach);
    else look.regularPoly(0, 0, reach * 1.25, 4);
    return look
      .fill({ color: FLOOR, alpha: 0.6 })
      .stroke({ color, width: RING.width })
      .circle(0, 0, radius * scale)
      .fill(color);
  }

  const sprites = bindSprites(scene, world, [
    { with: Zombie, look: textures.circle(radius * scale, ZOMBIE), update: (sprite) => sprite.scale.set(1 / scale) },
    { with: Chaser, look: () => marked(CHASER, "diamond") },
    { with: Runner, look: () => marked(RUNNER, "ring") },
  ]);
  return { ...sprites, destroy: () => scene.destroy({ children: true }) };
}
