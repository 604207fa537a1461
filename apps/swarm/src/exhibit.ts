import { step, type World } from "carom";
import { createInspector, type Inspector, type Stage } from "carom/pixi";
import type { Choices } from "./choices.ts";
import { mirrorOf, Swarm } from "./rules/index.ts";
import { type SwarmView, view } from "./view/index.ts";

/** One swarm on the stage, with its inspector. */
export class Exhibit {
  readonly swarm: Swarm;
  readonly inspector: Inspector;
  readonly #view: SwarmView;
  readonly #mirror: World;

  constructor(stage: Stage, { scene, count }: Choices) {
    this.swarm = new Swarm(scene, count);
    this.#view = view(stage, this.swarm);
    this.#mirror = mirrorOf(this.swarm);
    this.inspector = createInspector({ stage, world: this.#mirror });
  }

  /** After each move of the swarm. It costs nothing while the inspector is closed. */
  reflect(): void {
    if (this.inspector.open) step(this.#mirror);
  }

  draw(): void {
    this.#view.draw();
    this.inspector.draw();
  }

  destroy(): void {
    this.inspector.destroy();
    this.#view.destroy();
  }
}
