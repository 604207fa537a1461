import type { Cell } from "../geometry/grid.ts";
import type { Point } from "../math/point.ts";
import type { AnyComponent } from "../world/component.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { Body } from "./body.ts";
import * as at from "./kernel/records.ts";
import { physicsStateOf } from "./state.ts";

/** Two bodies that `physics` held apart, or a body and a wall. */
export interface BodyContact {
  readonly a: Entity;
  /** `NONE` for the bounds or a grid. */
  readonly b: Entity;
  /** The unit vector out of b, towards a: (0, −1) where a stands on b. */
  readonly normal: Point;
  /** Where they touched. Along a face, it is where the load was. */
  readonly point: Point;
  /** The momentum that a was given along the normal, in this tick. */
  readonly impulse: number;
  /** Whether they were not in contact in the tick before. */
  readonly began: boolean;
  /** Only for a grid. */
  readonly cell?: Cell;
}

/**
 * What `physics` held apart when it last ran, less the despawned, sorted by (a, b). Given components, a has `A` and
 * b has `B`; walls are left out if `B` is given. Where either way round fits, a is the movable one, or else the lower.
 */
export function bodyContacts(world: ReadonlyWorld, A?: AnyComponent, B?: AnyComponent): BodyContact[] {
  const store = storeOf("bodyContacts", world);
  store.tableOf("bodyContacts", Body);
  const first = A === undefined ? store.idPool.alive : store.tableOf("bodyContacts", A).members;
  const second = B === undefined ? store.idPool.alive : store.tableOf("bodyContacts", B).members;
  const fits = (a: Entity, b: Entity): boolean => first.has(a) && (b === NONE ? B === undefined : second.has(b));
  const found: { readonly side: number; readonly contact: BodyContact }[] = [];
  physicsStateOf(store).forEach(at.CONTACT, (values, i) => {
    const [one, other, side] = [values[i + at.ENTITY], values[i + at.OTHER], values[i + at.SIDE]];
    const sign = fits(one, other) ? 1 : -1;
    if (sign < 0 && !fits(other, one)) return;
    const contact = {
      a: sign > 0 ? one : other,
      b: sign > 0 ? other : one,
      // Adding 0 turns −0 into 0.
      normal: { x: sign * values[i + at.NORMAL] + 0, y: sign * values[i + at.NORMAL + 1] + 0 },
      point: { x: values[i + at.POINT] + 0, y: values[i + at.POINT + 1] + 0 },
      impulse: values[i + at.IMPULSE],
      began: (values[i + at.FLAGS] & at.BEGAN) !== 0,
    };
    const cell = { x: values[i + at.OTHER_PIECE], y: values[i + at.ROW] };
    found.push({ side, contact: side >= at.GRID_SIDES ? { ...contact, cell } : contact });
  });
  found.sort(
    (p, q) =>
      p.contact.a - q.contact.a ||
      p.contact.b - q.contact.b ||
      p.side - q.side ||
      q.contact.impulse - p.contact.impulse,
  );
  // Several pieces of one shape, or of a grid, are one contact, which is told as the strongest of them.
  const contacts: BodyContact[] = [];
  for (const [i, { side, contact }] of found.entries()) {
    const last = contacts.at(-1);
    if (last?.a !== contact.a || last.b !== contact.b || found[i - 1].side !== side) contacts.push(contact);
    else contacts[contacts.length - 1] = { ...last, impulse: last.impulse + contact.impulse };
  }
  return contacts;
}
