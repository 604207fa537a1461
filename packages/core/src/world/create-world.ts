import { checkOptions, checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { copyJson } from "../format/copy-data.ts";
import { checkTickRate, defineGame, type Game, type World } from "./game.ts";
import { Store } from "./store.ts";

/** What `createWorld` takes besides the game. */
export interface WorldOptions<Options = unknown> {
  /** A number or a word; 0 by default. The same seed and inputs always give the same world. */
  readonly seed?: number | string;
  /** The most entities that there can be at once: 16,384 by default, and up to 4,000,000. */
  readonly capacity?: number;
  /** JSON data for the game's `setup`. */
  readonly options?: Options;
}

const DEFAULT_CAPACITY = 16_384;
export const MAX_CAPACITY = 4_000_000;

/** Starts a run of a game. Worlds share nothing, so any number can run side by side. */
export function createWorld<State, Input, Options>(
  game: Game<State, Input, Options>,
  settings: WorldOptions<NoInfer<Options>> = {},
): World<State, Input> {
  checkOptions("createWorld", settings, ["seed", "capacity", "options"]);
  const { seed = 0, capacity = DEFAULT_CAPACITY, options = {} as Options } = settings;
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw badInput("createWorld: seed", "a finite number or a string", seed);
  }
  checkWhole("createWorld: capacity", capacity, 1, MAX_CAPACITY);
  const ownOptions = copyJson("createWorld: options", options);
  // A game is plain data, so it may have been put together by hand.
  const defined = defineGame(game);
  const tickRate = defined.tickRateFor ? defined.tickRateFor(copyJson("options", ownOptions)) : defined.tickRate;
  checkTickRate(`game ${defined.name}: tickRateFor`, tickRate);
  const checked = { ...defined, tickRate };

  const world: World<State, Input> = { game: checked, state: copyJson("state", checked.state), tick: 0 };
  const store = new Store(world, checked as Game, { seed, capacity, options: ownOptions });
  Object.defineProperty(world, "tick", { get: () => store.tick });
  checked.setup?.(world, copyJson("options", ownOptions));
  return world;
}
