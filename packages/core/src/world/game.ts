import { checkFunction, checkName, checkOptions, checkWhole, isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { copyJson } from "../format/copy-data.ts";
import type { Grid } from "../geometry/grid.ts";
import type { DeclaredInput, InputOf } from "../input/controls.ts";
import { copyDeclaration, type Declaration } from "../input/declaration.ts";
import { type AnyComponent, layoutOf, type NoFields } from "./component.ts";
import { type Edition, earlierEditions } from "./editions.ts";
import type { Entity } from "./entity.ts";
import { sectionTypesOf } from "./section.ts";

/** What can be known of a game without knowing the types of its state and its input. */
export interface GameInfo extends Declaration {
  readonly name: string;
  /** The edition of the rules; 1 by default. */
  readonly version: number;
  /** Ticks a second, for whatever plays the game in real time; 60 by default. */
  readonly tickRate: number;
  /** Every component that the game's entities can have. */
  readonly components: readonly AnyComponent[];
  /** By name, the grids whose walls can change. Each world gets its own copy of each: see `gridOf`. */
  readonly grids: Readonly<Record<string, Grid>>;
  /** Levels from `carom/levels` whose edits a save should follow, besides those in the files that `setup` loads from. */
  readonly levels?: readonly { readonly revision: string }[];
}

declare const inputType: unique symbol;
declare const writable: unique symbol;

/** One run of a game. It is also a bitecs world, which bitecs may read but must not change. */
export interface World<State = unknown, Input = unknown> {
  readonly game: GameInfo;
  /** How many ticks have finished. */
  readonly tick: number;
  /** Whatever belongs to no entity, such as the score. Keep it JSON data. */
  state: State;
  /** Only a type: it tells `step` what input the game takes. */
  readonly [inputType]?: { readonly input: Input };
  /** Only a type: it keeps a `ReadonlyWorld` from passing for this. */
  readonly [writable]?: true;
}

/**
 * A world as a view should take it. Any world is one, and every function that only reads takes one.
 * To write to its state or its columns, or to give it to `spawn` or `random`, is a compile error.
 */
export interface ReadonlyWorld<State = unknown> {
  readonly game: GameInfo;
  readonly tick: number;
  readonly state: DeepReadonly<State>;
  readonly [writable]?: boolean;
}

/** JSON data that cannot be written at any depth. */
export type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;

/** One rule of a game. It keeps nothing of its own between ticks: that all belongs in the world. */
export type System<State = unknown, Input = unknown> = (world: World<State>, input: Input) => void;

/** A snapshot as `migrate` sees it: all that was saved, whether or not the game still has a place for it. */
export interface SavedWorld {
  /** The `version` of the game that saved it. */
  readonly version: number;
  /** A copy of its `world.state`. Cast it to the type that it had then. */
  readonly state: unknown;
  /** An entity's values for the component of that name, or `undefined` if it had none. */
  read(entity: Entity, component: string): Record<string, number> | undefined;
  /** Whether a cell had changed, from wall to floor or back, in the world's copy of the grid of that name. */
  cellChanged(grid: string, x: number, y: number): boolean;
  /** Whether play had set or cleared that cell's one-way mark. */
  oneWayChanged(grid: string, x: number, y: number): boolean;
}

/** What `defineGame` takes. */
export interface GameDefinition<State, Input, Options> extends Partial<GameInfo> {
  readonly name: string;
  readonly components: readonly AnyComponent[];
  /** Run in this order, once each tick. */
  readonly systems: readonly System<NoInfer<State>, Input>[];
  /** JSON data. Each world starts with a copy of it. */
  readonly state?: State;
  /** Run once for each new world, with the `options` given to `createWorld`, or `{}`. */
  readonly setup?: (world: World<NoInfer<State>>, options: Options) => void;
  /** For a game whose pace is among its options: gives each world its own `world.game.tickRate`. */
  readonly tickRateFor?: (options: Options) => number;
  /**
   * The same game under earlier `version`s of its rules, or as `carom freeze` kept it. A replay is played by the one
   * that it was recorded with.
   */
  readonly earlier?: readonly Edition[];
  /**
   * Lets `restore` open a snapshot of an older `version`, or one that holds what the game no longer has.
   * All that matches by name is in `world` already. If it throws, the restore changes nothing.
   */
  readonly migrate?: (world: World<NoInfer<State>>, saved: SavedWorld) => void;
}

/** A game is plain data, from which any number of worlds can be made. */
export interface Game<State = unknown, Input = unknown, Options = unknown> extends GameInfo {
  readonly systems: readonly System<State, Input>[];
  readonly state: State;
  readonly earlier: readonly Edition[];
  readonly tickRateFor?: (options: Options) => number;
  readonly setup?: (world: World<State>, options: Options) => void;
  readonly migrate?: (world: World<State>, saved: SavedWorld) => void;
}

const KEYS = [
  "name",
  "components",
  "systems",
  "input",
  "players",
  "state",
  "setup",
  "version",
  "tickRate",
  "tickRateFor",
  "grids",
  "levels",
  "earlier",
  "migrate",
];
const MAX_TICK_RATE = 1000;

/** Defines a game for several players, who each have these controls. To `step`, a seat that is not taken is `null`. */
export function defineGame<State = NoFields, Declared extends DeclaredInput = DeclaredInput, Options = unknown>(
  definition: GameDefinition<State, NoInfer<InputOf<Declared>>[], Options> & {
    readonly input: Declared;
    readonly players: number;
  },
): Game<State, (InputOf<Declared> | null)[], Options>;
/** Defines a game for one player, who has these controls. */
export function defineGame<State = NoFields, Declared extends DeclaredInput = DeclaredInput, Options = unknown>(
  definition: GameDefinition<State, NoInfer<InputOf<Declared>>, Options> & {
    readonly input: Declared;
    readonly players?: undefined;
  },
): Game<State, InputOf<Declared>, Options>;
/** Checks a game's definition and fills in its defaults. Without `input`, its systems say what they take. */
export function defineGame<State = NoFields, Input = unknown, Options = unknown>(
  definition: GameDefinition<State, Input, Options>,
): Game<State, Input, Options>;
export function defineGame<State = NoFields, Input = unknown, Options = unknown>(
  definition: GameDefinition<State, Input, Options>,
): Game<State, Input, Options> {
  checkOptions("defineGame", definition, KEYS);
  const { name, components, systems, state = {} as State, setup, version = 1, tickRate = 60 } = definition;
  checkName("defineGame: name", name);
  const where = `game ${name}`;
  checkComponents(`${where}: components`, components);
  checkSystems(`${where}: systems`, systems);
  if (setup !== undefined) checkFunction(`${where}: setup`, setup);
  checkWhole(`${where}: version`, version, 1, 0x7fffffff);
  checkTickRate(`${where}: tickRate`, tickRate);
  const { tickRateFor, migrate, grids = {} } = definition;
  if (migrate !== undefined) checkFunction(`${where}: migrate`, migrate);
  if (tickRateFor !== undefined) checkFunction(`${where}: tickRateFor`, tickRateFor);
  return {
    name,
    version,
    tickRate,
    ...copyDeclaration(where, definition),
    components: [...components],
    systems: [...systems],
    state: copyJson(`${where}: state`, state),
    setup,
    tickRateFor,
    migrate,
    levels: definition.levels,
    earlier: earlierEditions(`${where}: earlier`, definition.earlier ?? [], name, version),
    grids: sharedGrids(`${where}: grids`, grids),
  };
}

export function checkTickRate(where: string, tickRate: number): void {
  if (typeof tickRate !== "number" || !(tickRate > 0 && tickRate <= MAX_TICK_RATE)) {
    throw badInput(where, `a number above 0 and at most ${MAX_TICK_RATE}`, tickRate);
  }
}

function sharedGrids(where: string, grids: Readonly<Record<string, Grid>>): Record<string, Grid> {
  if (!isRecord(grids) || "cellSize" in grids) throw badInput(where, "grids by name, such as { maze }", grids);
  const named = Object.entries(grids);
  for (const [name, grid] of named) {
    const isGrid = isRecord(grid) && sectionTypesOf(grid).length > 0;
    if (!isGrid) throw badInput(`${where}.${name}`, "a grid from createGrid", grid);
    const [first] = named.find(([, other]) => other === grid) ?? [];
    if (first !== name) throw new TypeError(`${where}: expected each grid once, got ${first} again as ${name}.`);
  }
  for (const [, grid] of named) for (const type of sectionTypesOf(grid)) type.onListed?.(grid);
  return Object.fromEntries(named);
}

function checkComponents(where: string, components: readonly AnyComponent[]): void {
  if (!Array.isArray(components)) throw badInput(where, "an array", components);
  const names = new Set<string>();
  for (const [index, component] of components.entries()) {
    layoutOf(`${where}[${index}]`, component);
    if (names.has(component.name)) throw badInput(`${where}[${index}]`, "a name not used already", component.name);
    names.add(component.name);
  }
}

export function checkSystems(where: string, systems: readonly unknown[]): void {
  if (!Array.isArray(systems)) throw badInput(where, "an array", systems);
  for (const [index, system] of systems.entries()) checkFunction(`${where}[${index}]`, system);
}
