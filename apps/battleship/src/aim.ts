import type { Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { clamp, type Gesture, type Hands } from "./hands.ts";
import {
  heatMap,
  isFleetSunk,
  isOnBoard,
  type Posn,
  posnInList,
  posnName,
  type Sea,
  type State,
  type Waters,
  watersOf,
} from "./rules/index.ts";
import { SpokenGrid } from "./spoken-grid.ts";
import { COLOURS, layoutOf, Pane, posnAt } from "./view/index.ts";
import { cellsInWords } from "./words.ts";

/** A shot that counts, or that a hint was newly shown. */
export interface Move {
  readonly shot?: Posn;
  readonly hint?: boolean;
}

const HINTED = "hint";

/** What is fired at. */
export interface Target {
  /** What is seen changes only with its tick. */
  readonly world: ReadonlyWorld<{ sea: Sea }>;
  readonly waters: () => Waters;
  readonly isOver: () => boolean;
}

/** The enemy's fleet in a world that has it. It comes into sight if the player loses. */
export function targetIn(world: ReadonlyWorld<State>): Target {
  const isLost = (): boolean => world.state.shots.player.length > 0 && isFleetSunk(world, "player");
  return {
    world,
    waters: () => watersOf(world, "enemy", isLost()),
    isOver: () => isFleetSunk(world, "enemy") || isLost(),
  };
}

/** The cursor on the enemy's board, and the hint. */
export class Aim {
  readonly #stage: Stage;
  readonly #world: Target["world"];
  readonly #target: Target;
  readonly #hands: Hands;
  readonly #pane: Pane;
  readonly #grid: SpokenGrid;
  #cursor: Posn = { x: 0, y: 0 };
  /** The cell where the pointer went down. */
  #pressed: Posn | undefined;
  /** Both last until the next shot. */
  #heat: ReturnType<typeof heatMap> = [];
  #remark: string | undefined;
  #drawn = "";

  constructor(stage: Stage, target: Target, hands: Hands, draft?: string) {
    const { sea } = target.world.state;
    this.#stage = stage;
    this.#world = target.world;
    this.#target = target;
    this.#hands = hands;
    this.#pane = new Pane(stage.root, sea, { grid: false });
    this.#grid = new SpokenGrid(sea, hands.add);
    if (draft === HINTED) this.#hint();
  }

  /** A hint that has been paid for is still there after a reload. */
  get draft(): string | undefined {
    return this.#heat.length > 0 ? HINTED : undefined;
  }

  follow(gesture: Gesture): Move | undefined {
    const { sea } = this.#world.state;
    const { kind } = gesture;
    if (kind === "confirm" || kind === "select") return this.#fire();
    if (kind === "hint") return this.#hint();
    if (kind === "cancel") this.#pressed = undefined;
    if (kind === "focus") this.#cursor = gesture.posn;
    if (kind === "step") {
      const [{ x, y }, { by }] = [this.#cursor, gesture];
      this.#cursor = { x: clamp(x + by.x, sea.columns - 1), y: clamp(y + by.y, sea.rows - 1) };
    }
    return "point" in gesture ? this.#point(kind, posnAt(gesture.point, layoutOf(this.#stage).enemy, sea)) : undefined;
  }

  draw(): Extras {
    const isOver = this.#target.isOver();
    const picture = JSON.stringify([this.#cursor, this.#heat.length, this.#world.tick]);
    if (picture !== this.#drawn) this.#paint();
    this.#drawn = picture;
    this.#pane.moveTo(layoutOf(this.#stage).enemy);
    this.#pane.container.visible = !isOver;
    const act = (): void => {
      this.#hands.add({ kind: "hint" });
      this.focus();
    };
    return isOver ? {} : { message: this.#remark, buttons: [{ action: "Hint +1", act }] };
  }

  focus(): void {
    this.draw();
    this.#grid.focus(this.#cursor);
  }

  destroy(): void {
    this.#pane.destroy();
    this.#grid.element.remove();
  }

  /** Only a release in the cell where the press began is a shot: a swipe is not. */
  #point(kind: Gesture["kind"], under: Posn): Move | undefined {
    const pressed = this.#pressed;
    if (kind !== "move") this.#pressed = kind === "press" ? under : undefined;
    if (!isOnBoard(under, this.#world.state.sea)) return undefined;
    this.#cursor = under;
    return kind === "release" && pressed && posnInList(under, [pressed]) ? this.#fire() : undefined;
  }

  #fire(): Move | undefined {
    const [shot, name] = [this.#cursor, posnName(this.#cursor)];
    const answer = cellsInWords([], this.#target.waters().reports).get(name);
    if (answer === undefined) {
      this.#heat = [];
      this.#remark = undefined;
      return { shot };
    }
    // With its answer, or a double click would hide that.
    this.#remark = `You have fired at ${name} already: ${answer}.`;
    return undefined;
  }

  #hint(): Move | undefined {
    const isNew = this.#heat.length === 0;
    const { sea } = this.#world.state;
    if (isNew) this.#heat = heatMap(sea, this.#target.waters().reports).sort((a, b) => b.chance - a.chance);
    this.#cursor = this.#heat[0].posn;
    this.#remark = `Larger squares are likelier. Best: ${posnName(this.#cursor)}.`;
    return isNew ? { hint: true } : undefined;
  }

  #paint(): void {
    this.#pane.clear();
    for (const { posn, chance } of this.#heat) this.#pane.heat(posn, chance / this.#heat[0].chance);
    this.#pane.frame([this.#cursor], COLOURS.cursor);
    if (!this.#grid.element.isConnected) this.#stage.canvas.after(this.#grid.element);
    const { inSight, reports } = this.#target.waters();
    this.#grid.show(cellsInWords(inSight, reports), this.#cursor);
  }
}
