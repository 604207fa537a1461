import { badInput } from "../checks/errors.ts";
import { inputKit } from "../input/declaration.ts";
import type { InputLayout } from "../input/layout.ts";
import { type GeneratorState, seedGenerator } from "../math/generator.ts";
import { type BitecsMirror, mirrorOnDemand } from "./bitecs-mirror.ts";
import { createColumns } from "./column-memory.ts";
import { type AnyComponent, layoutOf } from "./component.ts";
import type { Entity } from "./entity.ts";
import type { EntitySet } from "./entity-set.ts";
import type { Game, ReadonlyWorld } from "./game.ts";
import { IdPool } from "./id-pool.ts";
import type { Loops } from "./loops.ts";
import type { MemberList } from "./member-list.ts";
import type { References } from "./references.ts";
import { type SectionType, type StateSection, sectionTypesOf } from "./section.ts";
import { columnTypesOf, Table } from "./table.ts";

const STORE = /* @__PURE__ */ Symbol("carom store");

/** What a world was created with. */
export interface Settings {
  readonly seed: number | string;
  readonly capacity: number;
  readonly options: unknown;
}

/** A world has one at most, and it may refuse a call by throwing. */
export interface StepRecorder {
  beforeTick(input: unknown): void;
  afterTick(): void;
  beforeRewind(tick: number, stamp: number): void;
  beforeRestore(): void;
}

/** Follows a world from outside. */
export interface Observer {
  afterTick(): void;
  /** With `forget`, what comes next is a new story, and not the same ticks again. */
  afterJump(forget: boolean): void;
}

/** Follows entities from inside, for an index. It is told once the change is complete. */
export interface EntityWatcher {
  /** It was spawned, or attached to. */
  written(entity: Entity): void;
  /** It was despawned, or detached from. */
  reduced(entity: Entity): void;
}

/** What `watchSystems` takes. */
export interface SystemWatcher {
  before(system: { readonly name: string }): void;
  /** Not called for a system that throws. */
  after(system: { readonly name: string }): void;
}

/**
 * The inside of a world. Its future depends on `world.state` and on the members marked
 * "state", and on nothing else: all the rest, here and in every system, is derived from those.
 */
export class Store {
  /** State. */
  tick = 0;
  /** State. */
  readonly generator: GeneratorState;
  /** State: the living, and the despawned whose ids are not free yet. */
  readonly idPool: IdPool;
  /** State: who has each component, and their values. */
  readonly tables: readonly Table[];
  /** State: what features keep of their own, in the order of their tags. */
  readonly sections: ReadonlyMap<SectionType, StateSection>;

  readonly game: Game;
  readonly settings: Settings;
  /** If the game declares its input. */
  readonly inputLayout: InputLayout | undefined;
  /** Of the present tick's input. */
  readonly inputCodes: Int32Array;
  recorder: StepRecorder | undefined;
  /** Replaced, never changed, as one may add or remove another. */
  observers: readonly Observer[] = [];
  watcher: SystemWatcher | undefined;
  readonly references: readonly References[];
  /** Once bitecs has been used on the world. */
  bitecs: BitecsMirror | undefined;
  stepping = false;
  /** While a replay seeks, listeners hear nothing. */
  muted = false;
  /** It is an online client's, so that even a restore goes on with the same story. */
  predicted = false;
  /** Counts the ticks that were begun, and the jumps, so that what was derived in one is not read in another. */
  epoch = 0;
  /** Names this point in the world's history: the epoch of the tick or restore that led to it. A rewind brings it back. */
  stamp = 0;
  /** Counts the restores and rewinds. */
  jumps = 0;
  /** Moves on before each system, after each tick and at each jump. */
  moment = 0;
  /** Once there has been a loop over `select`. */
  loops: Loops | undefined;
  readonly entityWatchers: EntityWatcher[] = [];
  /** While it is set, `spawn` takes its entities from this: new ones, or living ones that have no components. */
  declare entitySource: (() => Entity) | undefined;
  /** Those that a despawn in progress has yet to take with it. */
  readonly orphans: number[] = [];
  /** Those whose remembered values can change in a tick, if that is not everyone. */
  movable: MemberList | undefined;
  /** All the others. */
  declare fixed: EntitySet | undefined;
  readonly #tableByComponent: Map<AnyComponent, Table>;

  constructor(world: object, game: Game, settings: Settings) {
    this.settings = settings;
    this.game = game;
    this.inputLayout = inputKit.layoutFor?.(game);
    this.inputCodes = new Int32Array(this.inputLayout?.width ?? 0);
    this.generator = seedGenerator(settings.seed);
    const columnTypes = game.components.map(columnTypesOf);
    const [births, ...columns] = createColumns(["f64", ...columnTypes.flat()], settings.capacity);
    this.idPool = new IdPool(settings.capacity, births as Float64Array);
    this.tables = game.components.map(
      (component, i) => new Table(component, this.idPool, columns.splice(0, columnTypes[i].length)),
    );
    for (const table of this.tables) {
      const isShared = (word: string): boolean => table.layout.exclusive?.includes(word) ?? false;
      table.rivals = this.tables.filter((other) => other !== table && other.layout.exclusive?.some(isShared));
    }
    this.references = this.tables.flatMap((table) => table.references);
    this.#tableByComponent = new Map(this.tables.map((table) => [table.component, table]));
    const types = new Set([Store, ...game.components, ...Object.values(game.grids)].flatMap(sectionTypesOf));
    const byTag = [...types].sort((a, b) => (a.tag < b.tag ? -1 : 1));
    this.sections = new Map(byTag.map((type) => [type, type.create(this)]));
    for (const table of this.tables) table.layout.install?.(this, table);
    mirrorOnDemand(world, this.idPool.alive, this.tables, (mirror) => {
      this.bitecs = mirror;
    });
    Object.defineProperty(world, STORE, { value: this });
  }

  tableOf(where: string, component: AnyComponent): Table {
    return this.#tableByComponent.get(component) ?? this.#refuse(where, component);
  }

  /** `undefined` if the game lists nothing that brings it. */
  section<Section extends StateSection>(type: SectionType<Section>): Section | undefined {
    return this.sections.get(type) as Section | undefined;
  }

  declares(component: AnyComponent): boolean {
    return this.#tableByComponent.has(component);
  }

  #refuse(where: string, component: AnyComponent): never {
    layoutOf(where, component);
    const namesake = this.tables.some((table) => table.component.name === component.name);
    throw new TypeError(
      `${where}: expected a component that game ${this.game.name} declares, got ${component.name}. ` +
        (namesake ? "The game has another of that name: use that one." : "Add it to the game's components."),
    );
  }
}

export function isWorld(value: unknown): boolean {
  return typeof value === "object" && value !== null && STORE in value;
}

export function storeOf(where: string, world: ReadonlyWorld): Store {
  const store = (world as { [STORE]?: Store } | undefined)?.[STORE];
  if (!store) throw badInput(where, "a world from Carom's createWorld", world);
  return store;
}

/** Gives each world its own `T`, made on first use. For caches and scratch space, never for state. */
export function perWorld<T, With = void>(create: (store: Store, more: With) => T): (store: Store, more: With) => T {
  const made = new WeakMap<Store, T>();
  return (store, more) => {
    let value = made.get(store);
    if (value === undefined) {
      value = create(store, more);
      made.set(store, value);
    }
    return value;
  };
}
