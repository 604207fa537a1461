import type { Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { clamp, type Gesture, STEPS } from "./hands.ts";
import { canShoot, heatMap, isOnBoard, type Posn, posnName, reportsOf, type State } from "./rules/index.ts";
import { SpokenGrid } from "./spoken-grid.ts";
import { COLOURS, FIRST, Pane, posnAt } from "./view/index.ts";

/** The cursor on the enemy's board, and the hint. */
export class Aim {
  readonly #stage: Stage;
  readonly #world: ReadonlyWorld<State>;
  readonly #pane: Pane;
  readonly #grid: SpokenGrid;
  #cursor: Posn = { x: 0, y: 0 };
  /** What was asked for through a button, since the last gesture. */
  #asked: { shot?: Posn; hint?: boolean } = {};
  /** Both last until the next shot. */
  #heat: ReturnType<typeof heatMap> = [];
  #remark: string | undefined;
  #drawn = "";

  constructor(stage: Stage, world: ReadonlyWorld<State>) {
    const { sea } = world.state;
    this.#stage = stage;
    this.#world = world;
    this.#pane = new Pane(stage.root, sea, { grid: false });
    this.#grid = new SpokenGrid(
      sea,
      (posn) => (this.#cursor = posn),
      (shot) => (this.#asked = { shot }),
    );
  }

  /** Moves the cursor. Returns a shot that counts, or that a hint was newly shown, or nothing. */
  follow({ keys, pointer, pointerMoved }: Gesture): { readonly shot?: Posn; readonly hint?: boolean } | undefined {
    const { sea } = this.#world.state;
    const under = posnAt(pointer, FIRST, sea);
    let { shot, hint } = this.#asked;
    this.#asked = {};
    if ((pointerMoved || pointer.pressed) && isOnBoard(under, sea)) this.#cursor = under;
    if (pointer.pressed && isOnBoard(under, sea)) shot = under;
    for (const key of keys) {
      const [{ x, y }, step] = [this.#cursor, STEPS[key]];
      if (step) this.#cursor = { x: clamp(x + step.x, sea.columns - 1), y: clamp(y + step.y, sea.rows - 1) };
      if (key === "confirm" || key === "select") shot ??= this.#cursor;
      hint ||= key === "hint";
    }
    if (shot) return this.#fire(shot);
    return hint && this.#heat.length === 0 ? this.#hint() : undefined;
  }

  draw(): Extras {
    const picture = JSON.stringify([this.#cursor, this.#heat.length, this.#world.tick]);
    if (picture !== this.#drawn) this.#paint();
    this.#drawn = picture;
    return { message: this.#remark, buttons: [{ action: "Hint", act: () => (this.#asked = { hint: true }) }] };
  }

  focus(): void {
    this.#grid.focus(this.#cursor);
  }

  destroy(): void {
    this.#pane.destroy();
    this.#grid.element.remove();
  }

  #fire(shot: Posn): { readonly shot: Posn } | undefined {
    const counts = canShoot(this.#world, "enemy", shot);
    this.#remark = counts ? undefined : `You have fired at ${posnName(shot)} already.`;
    if (counts) this.#heat = [];
    return counts ? { shot } : undefined;
  }

  #hint(): { readonly hint: true } {
    this.#heat = heatMap(this.#world.state.sea, reportsOf(this.#world, "enemy")).sort((a, b) => b.chance - a.chance);
    this.#remark = `The larger the square, the likelier a ship. Best: ${posnName(this.#heat[0].posn)}.`;
    return { hint: true };
  }

  #paint(): void {
    this.#pane.clear();
    for (const { posn, chance } of this.#heat) this.#pane.heat(posn, chance / this.#heat[0].chance);
    this.#pane.frame([this.#cursor], COLOURS.cursor);
    if (!this.#grid.element.isConnected) this.#stage.canvas.after(this.#grid.element);
    this.#grid.show(reportsOf(this.#world, "enemy"), this.#cursor);
  }
}
