import { type Entity, isAlive, NONE, type Tracker, track, type World } from "carom";

/** Holds on to one entity until it goes, and not to the next one that is given its id. */
export class Pin {
  readonly #world: World;
  #entity: Entity = NONE;
  #tracker: Tracker | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get entity(): Entity {
    this.#tracker?.update();
    return this.#entity;
  }

  set entity(entity: Entity) {
    this.#tracker?.stop();
    this.#tracker = undefined;
    this.#entity = isAlive(this.#world, entity) ? entity : NONE;
    if (this.#entity === NONE) return;
    this.#tracker = track(this.#world, {
      onEnter: () => undefined,
      onLeave: (gone) => {
        if (gone === entity) this.#entity = NONE;
      },
    });
    this.#tracker.update();
  }
}
