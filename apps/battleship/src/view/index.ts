import { Effects } from "@carom/shell/look";
import type { ReadonlyWorld } from "carom";
import type { Burst, Sprites, Stage } from "carom/pixi";
import { Container } from "pixi.js";
import {
  type Posn,
  type Sea,
  ShipHit,
  ShipSunk,
  ShotMissed,
  type Side,
  type State,
  shotHitAnyShip,
  type VersusState,
  type Waters,
  watersOf,
} from "../rules/index.ts";
import { label } from "./label.ts";
import { type Caption, centred, layoutOf } from "./layout.ts";
import { COLOURS, Pane } from "./pane.ts";

export { centred, layoutOf, ONE_BOARD, posnAt, TWO_BOARDS } from "./layout.ts";
export { COLOURS, Pane } from "./pane.ts";

const CAPTION_SIZE = 15;
const SPRAY: Burst = { color: COLOURS.miss, count: 18, speed: 70, size: 2 };
const SPLINTERS: Burst = { color: COLOURS.hit, count: 18, speed: 150, size: 2 };

/** What is seen of it changes only with its tick. */
type SeaWorld = ReadonlyWorld<{ sea: Sea }>;

/** What a view of two boards shows. */
interface Seen {
  readonly isPlacing: () => boolean;
  readonly waters: (side: Side) => Waters;
  /** Puts other words in a caption. */
  readonly reword?: (caption: string) => string;
}

export function soloView(stage: Stage, world: ReadonlyWorld<State>): Sprites {
  return boards(stage, world, ["enemy"], ([enemy]) => enemy.show(() => watersOf(world, "enemy")));
}

export function versusView(stage: Stage, world: ReadonlyWorld<VersusState>): Sprites {
  const isPlacing = (): boolean => world.state.phase === "placing";
  // Until the fleet is ready it is the controller's to draw.
  const isInSight = (side: Side): boolean => (side === "enemy" ? world.state.phase === "lost" : !isPlacing());
  return twoBoards(stage, world, { isPlacing, waters: (side) => watersOf(world, side, isInSight(side)) });
}

export function twoBoards(stage: Stage, world: SeaWorld, { isPlacing, waters, reword }: Seen): Sprites {
  return boards(stage, world, ["enemy", "player"], ([enemy, player], caption) => {
    const placing = isPlacing();
    enemy.container.visible = !placing;
    const layout = layoutOf(stage);
    player.moveTo((!placing && layout.player) || centred(stage));
    caption(placing ? undefined : layout.captions, reword);
    enemy.show(() => waters("enemy"));
    player.show(() => waters("player"));
  });
}

function boards(
  stage: Stage,
  world: SeaWorld,
  sides: readonly Side[],
  draw: (panes: FleetPane[], caption: ReturnType<typeof captioner>) => void,
): Sprites {
  const scene = stage.root.addChild(new Container());
  const panes = sides.map(() => new FleetPane(scene, world));
  const captions = scene.addChild(new Container());
  const caption = captioner(captions);
  const effects = new Effects(stage, scene, world);
  const pointOf = (side: Side, posn: Posn): Posn => panes[sides.indexOf(side)].pointOf(posn);
  effects.on([ShotMissed], ({ side, shot }) => effects.burst(pointOf(side, shot), SPRAY));
  effects.on([ShipHit], ({ side, shot }) => {
    effects.burst(pointOf(side, shot), SPLINTERS);
    effects.jolt(2);
  });
  effects.on([ShipSunk], ({ side, ship }) => {
    for (const posn of ship.posns) effects.burst(pointOf(side, posn), SPLINTERS);
    effects.jolt(6);
  });
  return effects.around({
    draw(): void {
      panes[0].moveTo(layoutOf(stage).enemy);
      draw(panes, caption);
    },
    destroy(): void {
      for (const pane of panes) pane.destroy();
      captions.destroy({ children: true });
    },
  });
}

/** Writes captions, again only when they are others. */
function captioner(parent: Container): (captions?: readonly Caption[], reword?: Seen["reword"]) => void {
  let shown: readonly Caption[] | undefined;
  return (captions, reword = (text) => text) => {
    if (captions === shown) return;
    shown = captions;
    for (const old of parent.removeChildren()) old.destroy();
    for (const each of captions ?? []) {
      parent.addChild(label(reword(each.text), each, CAPTION_SIZE, { x: each.align, y: 0 }));
    }
  };
}

/** One side's board: its sunk ships, perhaps the others too, and the shots at it. */
class FleetPane extends Pane {
  readonly #world: SeaWorld;
  #drawnAt = -1;

  constructor(parent: Container, world: SeaWorld) {
    super(parent, world.state.sea, { grid: true });
    this.#world = world;
  }

  show(look: () => Waters): void {
    if (this.#drawnAt === this.#world.tick) return;
    this.#drawnAt = this.#world.tick;
    this.clear();
    const { inSight, reports, sunk } = look();
    const wrecks = reports.flatMap((report) => (report.answer === "sunk" ? [report.ship] : []));
    for (const ship of wrecks) this.ship(ship, "sunk");
    for (const [index, ship] of inSight.entries()) if (!sunk[index]) this.ship(ship, "afloat");
    for (const { shot, answer } of reports) {
      if (answer === "miss") this.miss(shot);
      else this.hit(shot, shotHitAnyShip(shot, wrecks) ? "sunk" : "afloat");
    }
    if (reports.length > 0) this.frame([reports[reports.length - 1].shot], COLOURS.miss);
  }
}
