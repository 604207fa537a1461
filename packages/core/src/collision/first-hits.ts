import type { Scene } from "../broad-phase/scene.ts";
import { checkOptions } from "../checks/arguments.ts";
import type { Mover, WallImpact } from "../geometry/cell-cast.ts";
import { castOff } from "../geometry/departure.ts";
import type { Cell, Grid } from "../geometry/grid.ts";
import { castAtGrids, gridsToCastAt } from "../grid/cast-at.ts";
import { Collider } from "../shape/collider.ts";
import { movable } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import type { AnyComponent } from "../world/component.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { memberListOf, membersOf } from "../world/select.ts";
import { type Store, storeOf } from "../world/store.ts";
import type { SolidGrid } from "../world/system-options.ts";
import type { ContactList } from "./contact-list.ts";
import type { Paths } from "./paths.ts";
import { tickContactsOf } from "./tick-contacts.ts";

/** Options for `firstHits`. */
export interface FirstHitsOptions {
  /**
   * An entity with `A` that meets one of this grid's walls first hits that instead: b is `NONE`, and there is a `cell`.
   * By default it is the walls that the game makes solid, for what they do not stop anyway. With `false` it is none.
   */
  readonly grid?: Grid | false;
}

/**
 * Matches entities with `A` to entities with `B`, one to one: the earliest contact first, ties by
 * lowest a and then lowest b, and no entity twice. So one bullet removes one target.
 */
export function firstHits(
  world: ReadonlyWorld,
  A: AnyComponent,
  B: AnyComponent,
  options: FirstHitsOptions = {},
): ContactList {
  const store = storeOf("firstHits", world);
  const first = store.tableOf("firstHits", A).members;
  const second = store.tableOf("firstHits", B).members;
  checkOptions("firstHits", options, ["grid"]);
  const grids = gridsToCastAt("firstHits", store, options.grid);
  const contacts = tickContactsOf(store);
  const list = contacts.between("firstHits", first, second);
  const { paths, fixedTime } = contacts;
  const cells = new Map<Entity, Cell>();
  if (grids.length > 0 && paths && contacts.found("firstHits")) {
    const shots = membersOf("firstHits", world, movable(store, [Position, Collider, A])).filter(
      (shot) => shot < paths.firstStandIn,
    );
    const stopped = grids.map(({ stops }) => stops && memberListOf("firstHits", world, stops));
    // These go last, so that at the same time an entity is hit, and not the wall.
    for (const shot of shots) {
      const passable = grids.filter((_, i) => !stopped[i]?.has(shot));
      const hit = passable.length > 0 ? firstWall(store, passable, paths, shot) : undefined;
      if (!hit) continue;
      list.push(shot, NONE, fixedTime ?? hit.time);
      cells.set(shot, hit.cell);
    }
  }
  return contacts.view(contacts.keepFirstHits(contacts.byTime(list)), cells);
}

function firstWall(store: Store, grids: readonly SolidGrid[], paths: Paths, shot: Entity): WallImpact | undefined {
  let first: WallImpact | undefined;
  for (const leg of paths.legsOf(shot)) {
    const hit = castOff(moverOf(paths.along(shot, leg), shot), (mover, judge) =>
      castAtGrids(store, grids, mover, judge),
    );
    const time = leg[0].time + (leg[1].time - leg[0].time) * (hit?.time ?? 0);
    if (hit && time < (first?.time ?? 2)) first = { ...hit, time };
  }
  return first;
}

function moverOf(scene: Scene, id: Entity): Mover {
  const { x, y, fromX, fromY, radius, cores } = scene;
  return cores?.has(id)
    ? cores.moverOf(scene, id)
    : { x: x[id], y: y[id], fromX: fromX[id], fromY: fromY[id], radius: radius[id] };
}
