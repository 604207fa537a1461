import type { World } from "carom";
import type { Sprites, Stage } from "carom/pixi";
import { reportsOf, type Side, type State, shipsOf, sunkIn, type VersusState } from "../rules/index.ts";
import { centred, FIRST, second } from "./layout.ts";
import { COLOURS, Pane } from "./pane.ts";

export { centred, FIRST, ONE_BOARD, posnAt, TWO_BOARDS } from "./layout.ts";
export { COLOURS, Pane } from "./pane.ts";

export function classicView(stage: Stage, world: World<State>): Sprites {
  const enemy = new FleetPane(stage, world, "enemy");
  return { draw: () => enemy.show({ afloat: false }), destroy: () => enemy.destroy() };
}

export function versusView(stage: Stage, world: World<VersusState>): Sprites {
  const [enemy, player] = [new FleetPane(stage, world, "enemy"), new FleetPane(stage, world, "player")];
  return {
    draw(): void {
      const { phase } = world.state;
      const placing = phase === "placing";
      enemy.container.visible = !placing;
      enemy.moveTo(FIRST);
      player.moveTo(placing ? centred(stage) : second(stage));
      enemy.show({ afloat: phase === "lost" });
      // Until the fleet is ready it is the controller's to draw.
      player.show({ afloat: !placing });
    },
    destroy(): void {
      enemy.destroy();
      player.destroy();
    },
  };
}

/** One side's board: its sunk ships, perhaps the others too, and the shots at it. */
class FleetPane extends Pane {
  readonly #world: World<State>;
  readonly #side: Side;
  #drawnAt = -1;

  constructor({ root }: Stage, world: World<State>, side: Side) {
    super(root, world.state.sea, { grid: true });
    this.#world = world;
    this.#side = side;
  }

  show({ afloat }: { readonly afloat: boolean }): void {
    if (this.#drawnAt === this.#world.tick) return;
    this.#drawnAt = this.#world.tick;
    this.clear();
    const sunk = sunkIn(this.#world, this.#side);
    for (const [index, { posns }] of shipsOf(this.#world, this.#side).entries()) {
      if (sunk[index] || afloat) this.ship(posns, sunk[index] ? COLOURS.sunk : COLOURS.afloat);
    }
    const reports = reportsOf(this.#world, this.#side);
    for (const report of reports) this.shot(report);
    if (reports.length > 0) this.frame([reports[reports.length - 1].shot], COLOURS.miss);
  }
}
