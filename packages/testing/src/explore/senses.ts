// Reads a world as a row of numbers, each from a sense of its own: a number in `state`, how many there are of a kind of
// entity, a field of the first of a kind, or a hash of that field over them all. Nothing here knows which of them matter.
import * as carom from "carom";
import {
  columns,
  type Entity,
  gridOf,
  Health,
  NONE,
  type Point,
  Position,
  previousPositions,
  Rotation,
  Static,
  Velocity,
  type World,
} from "carom";
import { type Store, storeOf } from "../../../core/src/internal.ts";
import { hashOf, mix } from "./mix.ts";

/** What a sense gives for something that is not there. */
export const ABSENT = -1e300;
export const MAX_SENSES = 400;
/** The slot of a hash of every grid. */
export const WALLS = 0;
/** A longer list is one sense, and so is a field of a larger kind none. */
const [MAX_ITEMS, MAX_CROWD] = [8, 64];

export interface Sense {
  readonly name: string;
  /** Its numbers are only names, so that none is nearer to another. */
  readonly isHash: boolean;
  /** It is a speed or an angle, which says little by itself. */
  readonly isMotion?: boolean;
  /** For one that tells where a kind of entity is. */
  readonly position?: { readonly kind: string; readonly axis: string };
}

type Table = Store["tables"][number];

/** Where each part of `state` is read into. */
interface Branch {
  readonly path: readonly (string | number)[];
  readonly children: Map<string | number, Branch>;
  slot?: number;
}

interface Probe {
  readonly column: ArrayLike<number>;
  readonly members: Entity[];
  readonly first: number;
  readonly crowd: number;
  readonly isPosition: boolean;
}

/** Of the engine's own components, only these say how a game stands. The others are shapes, settings and solvers' notes. */
const TELLING: readonly unknown[] = [Position, Velocity, Rotation, Health];

export class Senses {
  readonly all: Sense[] = [];
  /** Positions within a crowd count to the nearest this. */
  grain = 1;
  readonly #world: World;
  readonly #store: Store;
  readonly #slots = new Map<string, number>();
  readonly #peeks: (() => number)[] = [];
  readonly #state: Branch = { path: [], children: new Map() };
  readonly #own: readonly Table[];
  readonly #telling: readonly Table[];
  readonly #kindBySignature = new Map<number, Table>();
  readonly #kinds = new Map<Table, { members: Entity[]; probes: Probe[] }>();
  readonly #counts = new Map<Table, number>();
  #castVersion = -1;
  #wallsVersion = -1;
  #walls = 0;

  constructor(world: World) {
    const engines: readonly unknown[] = Object.values(carom);
    this.#world = world;
    this.#store = storeOf("explore", world);
    this.#own = this.#store.tables.filter(({ component }) => !engines.includes(component));
    this.#telling = this.#store.tables.filter(
      (table) => this.#own.includes(table) || TELLING.includes(table.component),
    );
    this.#slot({ name: "walls", isHash: true });
    for (const table of this.#own) this.#count(table);
  }

  /** The row has room for one more, which takes what there is no sense left for. */
  read(row: Float64Array): void {
    row.fill(ABSENT, 0, this.all.length);
    this.#readState(row, this.#state, this.#world.state);
    this.#recast();
    for (const [table, slot] of this.#counts) row[slot] = table.members.size;
    for (const { probes } of this.#kinds.values()) for (const probe of probes) this.#readField(row, probe);
    row[WALLS] = this.#readWalls();
  }

  /** One number as it is now, for less than a whole row costs. */
  peek(slot: number): number {
    return this.#peeks[slot]();
  }

  /** From a point to the nearest other thing that moved in the last tick, such as a lift, if one is within `reach`. */
  neighbourOf(x: number, y: number, reach: number): Point | undefined {
    const [now, then] = [columns(this.#world, Position), previousPositions(this.#world)];
    let [nearest, least] = [NONE, reach * reach];
    for (const { members } of this.#kinds.values()) {
      for (const entity of members) {
        const distance = (now.x[entity] - x) ** 2 + (now.y[entity] - y) ** 2;
        const hasMoved = now.x[entity] !== then.x[entity] || now.y[entity] !== then.y[entity];
        if (hasMoved && distance > 0 && distance < least) [nearest, least] = [entity, distance];
      }
    }
    return nearest === NONE ? undefined : { x: now.x[nearest] - x, y: now.y[nearest] - y };
  }

  #slot(sense: Sense, peek = (): number => ABSENT): number {
    if (!this.#slots.has(sense.name) && this.all.length < MAX_SENSES) {
      this.#slots.set(sense.name, this.all.push(sense) - 1);
      this.#peeks.push(peek);
    }
    return this.#slots.get(sense.name) ?? MAX_SENSES;
  }

  #count(table: Table): void {
    this.#counts.set(table, this.#slot({ name: `count(${table.component.name})`, isHash: false }));
  }

  #readState(row: Float64Array, branch: Branch, value: unknown): void {
    const isNumber = typeof value === "number" || typeof value === "boolean";
    const isWhole = typeof value !== "object" || value === null || (Array.isArray(value) && value.length > MAX_ITEMS);
    if (isWhole || this.all.length === MAX_SENSES) {
      branch.slot ??= this.#slot({ name: ["state", ...branch.path].join("."), isHash: !isNumber }, () =>
        numberAt(this.#world.state, branch.path),
      );
      if (isWhole || branch.children.size === 0) row[branch.slot] = isNumber ? Number(value) : hashOf(value);
      if (isWhole && !Array.isArray(value)) return;
    }
    if (Array.isArray(value)) {
      this.#readChild(row, branch, "length", value.length);
      if (!isWhole) for (let i = 0; i < value.length; i++) this.#readChild(row, branch, i, value[i]);
    } else
      for (const key in value as object) this.#readChild(row, branch, key, (value as Record<string, unknown>)[key]);
  }

  #readChild(row: Float64Array, { path, children }: Branch, key: string | number, value: unknown): void {
    if (!children.has(key) && this.all.length < MAX_SENSES)
      children.set(key, { path: [...path, key], children: new Map() });
    const child = children.get(key);
    if (child) this.#readState(row, child, value);
  }

  #readField(row: Float64Array, { column, members, first, crowd, isPosition }: Probe): void {
    if (members.length === 0) return;
    row[first] = column[members[0]];
    if (members.length < 2 || members.length > MAX_CROWD) return;
    let hash = 0;
    for (const entity of members)
      hash = mix(hash, isPosition ? Math.round(column[entity] / this.grain) : column[entity]);
    row[crowd] = hash;
  }

  /** Sorts the entities into kinds again, if any has come, gone or changed its components. Scenery is left out. */
  #recast(): void {
    const { tables, idPool } = this.#store;
    let version = 0;
    for (const { members } of tables) version += members.version;
    if (version === this.#castVersion) return;
    this.#castVersion = version;
    for (const { members } of this.#kinds.values()) members.length = 0;
    const scenery = tables.find(({ component }) => component === Static)?.members;
    for (let entity = 0, { end } = idPool.alive; entity < end; entity++) {
      if (!idPool.alive.has(entity) || (scenery?.has(entity) && !this.#hasOwnField(entity))) continue;
      let signature = 0;
      for (let i = 0; i < tables.length; i++) if (tables[i].members.has(entity)) signature = mix(signature, i);
      this.#kinds.get(this.#kindBySignature.get(signature) ?? this.#learnKind(entity, signature))?.members.push(entity);
    }
  }

  #hasOwnField(entity: Entity): boolean {
    return this.#own.some(({ names, members }) => names.length > 0 && members.has(entity));
  }

  /** A kind is named for its rarest component. It keeps its name when it gains another, such as a key to carry. */
  #learnKind(entity: Entity, signature: number): Table {
    const held = this.#store.tables.filter(({ members }) => members.has(entity));
    const rarity = (table: Table): number =>
      this.#kinds.has(table) && table.members.size <= MAX_ITEMS
        ? table.members.size / MAX_CROWD
        : table.members.size + (this.#own.includes(table) ? 0 : 0.5);
    const [named] = held.toSorted((a, b) => rarity(a) - rarity(b));
    if (!named) return named;
    const kind = this.#kinds.get(named) ?? { members: [], probes: [] };
    this.#kinds.set(named, kind);
    this.#kindBySignature.set(signature, named);
    this.#count(named);
    for (const { component, columns: fields } of this.#telling.filter((table) => held.includes(table))) {
      for (const [axis, column] of Object.entries(fields)) {
        if (kind.probes.some((probe) => probe.column === column)) continue;
        const name = `${named.component.name}: ${component.name}.${axis}`;
        const position = component === Position ? { kind: named.component.name, axis } : undefined;
        const isMotion = component === Velocity || component === Rotation;
        const first = this.#slot({ name, isHash: false, position, isMotion }, () => {
          this.#recast();
          return kind.members.length > 0 ? column[kind.members[0]] : ABSENT;
        });
        const crowd = this.#slot({ name: `every ${name}`, isHash: true, position, isMotion });
        kind.probes.push({ column, members: kind.members, first, crowd, isPosition: component === Position });
      }
    }
    return named;
  }

  #readWalls(): number {
    const world = this.#world;
    let version = 0;
    for (const name in world.game.grids) version += gridOf(world, world.game.grids[name]).version;
    if (version === this.#wallsVersion) return this.#walls;
    this.#wallsVersion = version;
    this.#walls = 0;
    for (const grid of Object.values(world.game.grids).map((each) => gridOf(world, each))) {
      for (let y = 0; y < grid.height; y++)
        for (let x = 0; x < grid.width; x++) if (grid.blocked(x, y)) this.#walls = mix(this.#walls, y * grid.width + x);
    }
    return this.#walls;
  }
}

function numberAt(state: unknown, path: Branch["path"]): number {
  let value = state;
  for (const key of path) value = (value as Record<string, unknown> | undefined)?.[key];
  return typeof value === "number" ? value : ABSENT;
}
