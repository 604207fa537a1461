import { checkOptions, checkWhole, isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { type Channels, channelsOf } from "./channels.ts";
import { type ButtonSample, copyControl, type DeclaredInput } from "./controls.ts";
import type { Declaration } from "./declaration.ts";

const MAX_CONTROLS = 64;

/** One player's input. It is `null` for a seat that is not taken. */
export type Sample = Readonly<Record<string, unknown>> | null;

export function copyControls(where: string, input: DeclaredInput): DeclaredInput {
  if (!isRecord(input) || typeof input.kind === "string") {
    throw badInput(`${where}: input`, "controls by name, such as { move: stick() }", input);
  }
  const names = Object.keys(input);
  checkWhole(`${where}: the number of controls in input`, names.length, 1, MAX_CONTROLS);
  if (names.includes("__proto__")) throw badInput(`${where}: input`, "another name", "__proto__");
  const controls = names.map((name) => [name, copyControl(`${where}: input.${name}`, input[name])]);
  return Object.fromEntries(controls);
}

/** `undefined` for a game that takes any JSON data. */
export function layoutFor({ input, players }: Declaration): InputLayout | undefined {
  return input && new InputLayout(input, players);
}

/** Lays a declared input out as codes. Each seat has 1 if it is taken or else 0, and then its controls' codes in turn. */
export class InputLayout {
  readonly input: DeclaredInput;
  readonly players: number | undefined;
  /** For each of a seat's codes, how many values it can have. */
  readonly sizes: readonly number[];
  /** How many codes a tick has. */
  readonly width: number;
  readonly #names: readonly string[];
  readonly #channels: readonly Channels[];
  readonly #idle: Int32Array;
  readonly #scratch: Int32Array;

  constructor(input: DeclaredInput, players: number | undefined) {
    this.input = input;
    this.players = players;
    this.#names = Object.keys(input);
    this.#channels = this.#names.map((name) => channelsOf(`input.${name}`, input[name]));
    this.sizes = [2, ...this.#channels.flatMap(({ sizes }) => sizes)];
    this.width = this.sizes.length * (players ?? 1);
    this.#idle = Int32Array.of(0, ...this.#channels.flatMap(({ idle }) => idle));
    this.#scratch = new Int32Array(this.sizes.length);
  }

  /** A player who does nothing. */
  idle(): Sample {
    return this.#sampleAt(this.#idle, 0);
  }

  /** A new sample: the nearest that the controls can give. */
  fit(sample: unknown): Sample {
    this.packSeat(sample, this.#scratch, 0);
    return this.unpackSeat(this.#scratch, 0);
  }

  /** What a player most likely does next: holds go on, and presses do not. */
  guess(last: Sample): Sample {
    let next = last;
    for (const name of this.#names) {
      const sample = last?.[name] as ButtonSample | undefined;
      if (sample?.pressed) next = { ...next, [name]: { held: sample.held, pressed: false } };
    }
    return next;
  }

  packSeat(sample: unknown, codes: Int32Array, start: number): void {
    if (sample === null && this.players !== undefined) {
      codes.set(this.#idle, start);
      return;
    }
    checkOptions("input", sample, this.#names);
    codes[start] = 1;
    for (let index = 0, at = start + 1; index < this.#names.length; index++) {
      this.#channels[index].pack((sample as Sample)?.[this.#names[index]], codes, at);
      at += this.#channels[index].sizes.length;
    }
  }

  unpackSeat(codes: Int32Array, start: number): Sample {
    return codes[start] === 0 ? null : this.#sampleAt(codes, start);
  }

  /** One tick's input, as `step` takes it. */
  pack(input: unknown, codes: Int32Array, start: number): void {
    const { players, sizes } = this;
    if (players === undefined) this.packSeat(input, codes, start);
    else if (!Array.isArray(input)) throw badInput("input", `an array, for ${players} seats`, input);
    else if (input.length !== players) throw badInput("input", `an entry for each of ${players} seats`, input.length);
    else for (let seat = 0; seat < players; seat++) this.packSeat(input[seat], codes, start + seat * sizes.length);
  }

  /** One tick's input. With `forSystems`, a seat that is not taken is idle, and not `null`. */
  unpack(codes: Int32Array, start: number, forSystems = false): unknown {
    if (this.players === undefined) return this.#sampleAt(codes, start);
    const samples: Sample[] = [];
    for (let at = start; at < start + this.width; at += this.sizes.length) {
      samples.push(forSystems ? this.#sampleAt(codes, at) : this.unpackSeat(codes, at));
    }
    return samples;
  }

  #sampleAt(codes: Int32Array, start: number): Sample {
    const sample: Record<string, unknown> = {};
    for (let index = 0, at = start + 1; index < this.#names.length; index++) {
      sample[this.#names[index]] = this.#channels[index].unpack(codes, at);
      at += this.#channels[index].sizes.length;
    }
    return sample;
  }
}
