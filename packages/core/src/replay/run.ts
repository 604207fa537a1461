import { messageOf } from "../checks/errors.ts";
import { copyData } from "../format/copy-data.ts";
import { FormatError } from "../format/format-error.ts";
import { checksum } from "../snapshot/checksum.ts";
import { restore } from "../snapshot/restore.ts";
import { snapshot } from "../snapshot/snapshot.ts";
import { createWorld } from "../world/create-world.ts";
import { type FrozenWorld, isFrozen } from "../world/frozen-game.ts";
import { defineGame, type Game, type World } from "../world/game.ts";
import { step } from "../world/step.ts";
import { DivergenceError } from "./divergence-error.ts";
import { editionFor, otherEngine } from "./edition-for.ts";
import { Mirror } from "./mirror.ts";
import { checksumIndex, missingChecksums, type Replay, shorten } from "./replay.ts";
import { checkReplay } from "./replay-file.ts";

/** A world on any engine. */
export type Simulation = Omit<FrozenWorld, "traces">;

/** One pass through a replay, by the edition of the game that recorded it. */
export class Run {
  readonly simulation: Simulation;
  /** What callers see: the world that is played, or the mirror's. */
  readonly world: World;
  /** If the edition is frozen. */
  readonly mirror: Mirror | undefined;
  readonly #replay: Replay;
  /** The world's tick at the replay's tick 0. */
  readonly #firstTick: number;
  readonly #why: string | undefined;

  /** It throws a `FormatError` if the game cannot begin the replay. */
  constructor(caller: string, game: Game, replay: Replay) {
    checkReplay(caller, replay);
    const today = defineGame(game);
    const edition = editionFor(today, replay);
    const settings = { seed: replay.seed, capacity: replay.capacity, options: replay.options };
    this.#replay = replay;
    this.#why = otherEngine(edition, replay);
    try {
      if (isFrozen(edition)) {
        const frozen = edition.createWorld(settings);
        this.simulation = frozen;
        this.mirror = new Mirror(today, settings, frozen, edition.version);
        this.world = this.mirror.world;
      } else {
        this.world = createWorld(edition as Game, settings);
        this.simulation = simulationOf(this.world);
      }
      if (replay.snapshot) this.simulation.restore(replay.snapshot);
      this.mirror?.reflect();
    } catch (cause) {
      // By its name, as a frozen engine has a class of its own.
      const fault = (cause as Error)?.name === "FormatError" ? (cause as FormatError).fault : "other-game";
      const words = [`This replay cannot begin under the rules of ${today.name}:`, messageOf(cause), this.#why ?? []];
      throw new FormatError(fault, words.flat().join(" "), { cause });
    }
    this.#firstTick = this.simulation.tick;
  }

  /** Of the replay. */
  get tick(): number {
    return this.simulation.tick - this.#firstTick;
  }

  step(): void {
    const input = this.#replay.inputs[this.tick];
    // Ticks share their inputs, and a system might change one.
    this.simulation.step(input === undefined ? undefined : copyData(`replay: inputs[${this.tick}]`, input));
  }

  checksum(): number {
    return shorten(this.simulation.checksum());
  }

  /** Compares the world with the replay's checksum of this tick, if it has one. Give `sum` if it is known. */
  verify(sum?: number): DivergenceError | undefined {
    const { checksums, checksumEvery } = this.#replay;
    const index = checksumIndex(this.#replay, this.tick);
    if (index === undefined || index >= checksums.length) return undefined;
    if ((sum ?? this.checksum()) === checksums[index]) return undefined;
    return new DivergenceError(index === 0 ? undefined : (index - 1) * checksumEvery, this.tick, { why: this.#why });
  }

  /** What an error in this tick means: the recorded one again, or else that the run has gone another way. */
  faultOf(tick: number, cause: unknown): unknown {
    const replay = this.#replay;
    if (tick === replay.inputs.length && missingChecksums(replay) === 1) return cause;
    const matchedAt = tick === 0 ? undefined : tick - 1 - ((tick - 1) % replay.checksumEvery);
    return new DivergenceError(matchedAt, tick, { cause, why: this.#why });
  }
}

function simulationOf(world: World): Simulation {
  return {
    get tick(): number {
      return world.tick;
    },
    tickRate: world.game.tickRate,
    step: (input) => step(world, input),
    snapshot: () => snapshot(world),
    restore: (bytes) => restore(world, bytes),
    checksum: () => checksum(world),
  };
}
