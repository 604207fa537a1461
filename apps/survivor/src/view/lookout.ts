// On a small screen the camera is close to the runner. Marks at the edge show the hunters and gifts that are out of sight.
import { PALETTE } from "@carom/shell/look";
import { type Entity, Position, type ReadonlyWorld, read, select } from "carom";
import { type Camera, createCamera, type Stage } from "carom/pixi";
import { Container, Graphics } from "pixi.js";
import { FLOOR, Hunter, Pickup } from "../rules/index.ts";

/** The whole floor, and then less and less of it. The page takes the first that it can show at about full size. */
const SIZES = [
  [660, 660],
  [660, 580],
  [660, 500],
  [520, 660],
  [660, 430],
  [440, 600],
  [560, 370],
  [380, 520],
  [440, 330],
  [340, 440],
  [340, 370],
  [340, 300],
];
export const HORDE_SCENE = { sizes: SIZES.map(([width, height]) => ({ width, height })), background: PALETTE.deep };

const MARGIN = 12;

export class Lookout {
  /** For what is in the world. */
  readonly scene: Container;
  readonly #stage: Stage;
  readonly #world: ReadonlyWorld;
  readonly #camera: Camera;
  readonly #marks = new Graphics();

  constructor(stage: Stage, world: ReadonlyWorld) {
    this.#stage = stage;
    this.#world = world;
    this.#camera = createCamera(stage, { bounds: FLOOR, smoothing: 0.12 });
    this.scene = this.#camera.space.addChild(new Container());
    stage.root.addChild(this.#marks);
  }

  follow(runner: Entity | undefined, alpha: number): void {
    const [world, marks, { width, height }] = [this.#world, this.#marks, this.#stage];
    if (runner !== undefined) this.#camera.follow(world, runner, alpha);
    marks.clear();
    for (const [kind, color] of [
      [Hunter, PALETTE.coral],
      [Pickup, PALETTE.gold],
    ] as const) {
      for (const entity of select(world, kind)) {
        const at = this.#camera.toScreen(read(world, entity, Position));
        if (at.x > 0 && at.x < width && at.y > 0 && at.y < height) continue;
        const [x, y] = [
          Math.min(Math.max(at.x, MARGIN), width - MARGIN),
          Math.min(Math.max(at.y, MARGIN), height - MARGIN),
        ];
        const [angle, size] = [Math.atan2(at.y - y, at.x - x), Math.max(11 - Math.hypot(at.x - x, at.y - y) / 40, 6)];
        marks
          .poly(
            [0, 2.5, -2.5].flatMap((turn) => [x + size * Math.cos(angle + turn), y + size * Math.sin(angle + turn)]),
          )
          .fill(color);
      }
    }
  }

  destroy(): void {
    this.#marks.destroy();
    this.#camera.destroy();
  }
}
