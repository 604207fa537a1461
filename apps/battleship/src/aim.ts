import type { World } from "carom";
import type { Stage } from "carom/pixi";
import { clamp, type Gesture, STEPS } from "./hands.ts";
import { canShoot, isOnBoard, type Posn, posnName, type State } from "./rules/index.ts";
import { COLOURS, FIRST, Pane, posnAt } from "./view/index.ts";

/** The cursor on the enemy's board. */
export class Aim {
  readonly #world: World<State>;
  readonly #pane: Pane;
  #cursor: Posn = { x: 0, y: 0 };
  #drawn: Posn | undefined;
  /** Why the last shot did not count. */
  complaint: string | undefined;

  constructor({ root }: Stage, world: World<State>) {
    this.#world = world;
    this.#pane = new Pane(root, world.state.sea, { grid: false });
  }

  /** Moves the cursor, and returns the shot if one was fired that counts. */
  follow({ keys, pointer, pointerMoved }: Gesture): Posn | undefined {
    const { sea } = this.#world.state;
    const under = posnAt(pointer, FIRST, sea);
    if ((pointerMoved || pointer.pressed) && isOnBoard(under, sea)) this.#cursor = under;
    let shot = pointer.pressed && isOnBoard(under, sea) ? under : undefined;
    for (const key of keys) {
      const [{ x, y }, step] = [this.#cursor, STEPS[key]];
      if (step) this.#cursor = { x: clamp(x + step.x, sea.columns - 1), y: clamp(y + step.y, sea.rows - 1) };
      if (key === "confirm" || key === "select") shot ??= this.#cursor;
    }
    if (!shot) return undefined;
    const counts = canShoot(this.#world, "enemy", shot);
    this.complaint = counts ? undefined : `You have fired at ${posnName(shot)} already.`;
    return counts ? shot : undefined;
  }

  draw(): void {
    if (this.#drawn === this.#cursor) return;
    this.#drawn = this.#cursor;
    this.#pane.clear();
    this.#pane.frame([this.#cursor], COLOURS.cursor);
  }

  destroy(): void {
    this.#pane.destroy();
  }
}
