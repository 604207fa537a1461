import type { Extras } from "@carom/shell";
import type { ReadonlyWorld } from "carom";
import type { Stage } from "carom/pixi";
import { clamp, type Gesture, type Hands } from "./hands.ts";
import {
  canShoot,
  heatMap,
  isFleetSunk,
  isOnBoard,
  type Posn,
  posnInList,
  posnName,
  reportsOf,
  type State,
  shipsOf,
} from "./rules/index.ts";
import { SpokenGrid } from "./spoken-grid.ts";
import { COLOURS, layoutOf, Pane, posnAt } from "./view/index.ts";
import { cellsInWords } from "./words.ts";

/** A shot that counts, or that a hint was newly shown. */
interface Move {
  readonly shot?: Posn;
  readonly hint?: boolean;
}

/** The cursor on the enemy's board, and the hint. */
export class Aim {
  readonly #stage: Stage;
  readonly #world: ReadonlyWorld<State>;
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

  constructor(stage: Stage, world: ReadonlyWorld<State>, hands: Hands) {
    const { sea } = world.state;
    this.#stage = stage;
    this.#world = world;
    this.#hands = hands;
    this.#pane = new Pane(stage.root, sea, { grid: false });
    this.#grid = new SpokenGrid(sea, hands.add);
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
    const isOver = this.#isOver;
    const picture = JSON.stringify([this.#cursor, this.#heat.length, this.#world.tick]);
    if (picture !== this.#drawn) this.#paint();
    this.#drawn = picture;
    this.#pane.moveTo(layoutOf(this.#stage).enemy);
    this.#pane.container.visible = !isOver;
    const act = (): void => {
      this.#hands.add({ kind: "hint" });
      this.focus();
    };
    return isOver ? {} : { message: this.#remark, buttons: [{ action: "Hint", act }] };
  }

  focus(): void {
    this.draw();
    this.#grid.focus(this.#cursor);
  }

  destroy(): void {
    this.#pane.destroy();
    this.#grid.element.remove();
  }

  get #isOver(): boolean {
    return isFleetSunk(this.#world, "enemy") || this.#isLost;
  }

  get #isLost(): boolean {
    return this.#world.state.shots.player.length > 0 && isFleetSunk(this.#world, "player");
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
    if (canShoot(this.#world, "enemy", shot)) {
      this.#heat = [];
      this.#remark = undefined;
      return { shot };
    }
    // With its answer, or a double click would hide that.
    const answer = cellsInWords([], reportsOf(this.#world, "enemy")).get(name);
    this.#remark = `You have fired at ${name} already: ${answer}.`;
    return undefined;
  }

  #hint(): Move | undefined {
    const isNew = this.#heat.length === 0;
    const { sea } = this.#world.state;
    if (isNew) this.#heat = heatMap(sea, reportsOf(this.#world, "enemy")).sort((a, b) => b.chance - a.chance);
    this.#cursor = this.#heat[0].posn;
    this.#remark = `Larger squares are likelier. Best: ${posnName(this.#cursor)}.`;
    return isNew ? { hint: true } : undefined;
  }

  #paint(): void {
    this.#pane.clear();
    for (const { posn, chance } of this.#heat) this.#pane.heat(posn, chance / this.#heat[0].chance);
    this.#pane.frame([this.#cursor], COLOURS.cursor);
    if (!this.#grid.element.isConnected) this.#stage.canvas.after(this.#grid.element);
    const inSight = this.#isLost ? shipsOf(this.#world, "enemy") : [];
    this.#grid.show(cellsInWords(inSight, reportsOf(this.#world, "enemy")), this.#cursor);
  }
}
