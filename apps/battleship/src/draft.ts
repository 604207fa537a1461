import type { Extras } from "@carom/shell";
import type { Stage } from "carom/pixi";
import { formatBerths } from "./berth-text.ts";
import { clamp, type Gesture, type Hands } from "./hands.ts";
import {
  type Berth,
  faultsOf,
  type Posn,
  placeFleet,
  posnName,
  type Sea,
  type Ship,
  shipsAt,
  shotHitShip,
} from "./rules/index.ts";
import { COLOURS, centred, Pane, posnAt } from "./view/index.ts";

/** The player's fleet while it is being placed. It becomes an input only once it is ready. */
export class Draft {
  readonly #stage: Stage;
  readonly #sea: Sea;
  readonly #hands: Hands;
  readonly #pane: Pane;
  #berths: readonly Berth[];
  #selected = 0;
  /** The ship's cell that the pointer holds, counted from its end; and whether the hold has moved it. */
  #grip: { readonly along: number; moved: boolean } | undefined;
  #refused = false;
  #drawn = "";

  constructor(stage: Stage, sea: Sea, hands: Hands, berths: readonly Berth[]) {
    this.#stage = stage;
    this.#hands = hands;
    this.#sea = sea;
    this.#berths = berths;
    this.#pane = new Pane(stage.root, this.#sea, { grid: false });
  }

  /** The arrangement, to be saved. */
  get text(): string {
    return formatBerths(this.#berths);
  }

  get ships(): Ship[] {
    return shipsAt(this.#berths, this.#sea);
  }

  /** Rearranges the fleet, and returns it once the player says that it is ready and it is. */
  follow(gesture: Gesture): readonly Berth[] | undefined {
    const { kind } = gesture;
    if ("point" in gesture) {
      const under = posnAt(gesture.point, centred(this.#stage), this.#sea);
      if (kind === "press") this.#grab(under);
      else this.#drag(under, kind === "move");
    }
    if (kind === "step") {
      const { x, y, vertical } = this.#berths[this.#selected];
      this.#put({ x: x + gesture.by.x, y: y + gesture.by.y, vertical });
    }
    // A grip on one ship means nothing on the next, which may be shorter.
    if (kind === "cancel" || kind === "select") this.#grip = undefined;
    if (kind === "select") this.#selected = (this.#selected + 1) % this.#berths.length;
    if (kind === "rotate") this.#rotate();
    if (kind === "shuffle") this.#shuffle();
    if (kind !== "confirm") return undefined;
    this.#refused = this.#faults.some(Boolean);
    return this.#refused ? undefined : this.#berths;
  }

  draw(): Extras {
    const faults = this.#faults;
    this.#pane.moveTo(centred(this.#stage));
    this.#paint(faults);
    const { name, posns } = this.ships[this.#selected];
    const fault = faults[this.#selected] ?? faults.find(Boolean);
    const place = `${name}: ${posnName(posns[0])} to ${posnName(posns[posns.length - 1])}.`;
    return {
      message: fault ? `${this.#refused ? "Not ready. " : ""}${fault}` : `${place} Drag a ship, or tap it to turn it.`,
      buttons: [
        { action: "Shuffle", act: () => this.#hands.add({ kind: "shuffle" }) },
        { action: "Rotate", act: () => this.#hands.add({ kind: "rotate" }) },
        { action: "Ready", act: () => this.#hands.add({ kind: "confirm" }) },
      ],
    };
  }

  destroy(): void {
    this.#pane.destroy();
  }

  get #faults(): (string | undefined)[] {
    return faultsOf(this.ships, this.#sea);
  }

  #paint(faults: readonly (string | undefined)[]): void {
    const picture = JSON.stringify([this.#berths, this.#selected]);
    if (picture === this.#drawn) return;
    this.#drawn = picture;
    this.#pane.clear();
    for (const [index, ship] of this.ships.entries()) this.#pane.ship(ship, faults[index] ? "refused" : "afloat");
    this.#pane.frame(this.ships[this.#selected].posns, COLOURS.cursor);
  }

  /** Of two ships on one cell, the selected one is taken. */
  #grab(posn: Posn): void {
    const { ships } = this;
    this.#grip = undefined;
    const index = [this.#selected, ...ships.keys()].find((candidate) => shotHitShip(posn, ships[candidate]));
    if (index === undefined) return;
    this.#selected = index;
    this.#grip = { along: posn.x - this.#berths[index].x + posn.y - this.#berths[index].y, moved: false };
  }

  #drag(posn: Posn, held: boolean): void {
    const grip = this.#grip;
    if (!grip) return;
    const { x, y, vertical } = this.#berths[this.#selected];
    const wanted = berthWith(posn, grip.along, vertical);
    grip.moved ||= wanted.x !== x || wanted.y !== y;
    if (grip.moved) this.#put(wanted);
    if (held) return;
    if (!grip.moved) this.#rotate(grip.along);
    this.#grip = undefined;
  }

  /** About one of its cells: the one that is held, or else the middle one. */
  #rotate(along: number = this.#grip?.along ?? (this.#sea.fleet[this.#selected].length - 1) >> 1): void {
    const pivot = this.ships[this.#selected].posns[along];
    if (this.#grip) this.#grip.moved = true;
    this.#put(berthWith(pivot, along, !this.#berths[this.#selected].vertical));
  }

  #shuffle(): void {
    this.#grip = undefined;
    this.#berths = placeFleet(this.#sea, Math.random);
  }

  /** As near as the board allows. It may overlap another ship, and that is shown. */
  #put({ x, y, vertical }: Berth): void {
    const { columns, rows, fleet } = this.#sea;
    const { length } = fleet[this.#selected];
    const berth = {
      x: clamp(x, columns - (vertical ? 1 : length)),
      y: clamp(y, rows - (vertical ? length : 1)),
      vertical,
    };
    this.#berths = this.#berths.with(this.#selected, berth);
    this.#refused = false;
  }
}

/** The berth that has its cell number `along` at `posn`. */
function berthWith({ x, y }: Posn, along: number, vertical: boolean): Berth {
  return vertical ? { x, y: y - along, vertical } : { x: x - along, y, vertical };
}
