// In a game with gravity, most moments are in mid-air, where the player can do little. The ones to go on from are those
// on the ground. They may last only a tick between two jumps, so the player is followed tick by tick.
import { ABSENT, type Senses } from "./senses.ts";

const SAMPLES = 255;
/** As shares of gravity's pull: a push that a lift may give, and the speed of a lift, or of a run down a slope. */
const [SLIGHT, FASTEST_RIDE] = [0.3, 7];

/** How the player moves along one axis. */
class Motion {
  readonly slot: number;
  speed = Number.NaN;
  /** The last change of speed. */
  push = Number.NaN;
  /** Gravity's push, once one has been seen that is steady, with no like push the other way. */
  pull = 0;
  readonly #pushes = new Float32Array(SAMPLES);
  #at = Number.NaN;
  #pushed = 0;
  /** From rest. A bird that can only fly or crash has no footing to look for. */
  #starts = 0;

  constructor(slot: number) {
    this.slot = slot;
  }

  follow(value: number, hasJumped: boolean): void {
    const at = value === ABSENT ? Number.NaN : value;
    const speed = hasJumped ? Number.NaN : at - this.#at;
    const push = speed - this.speed;
    if (this.speed === 0 && Math.abs(speed) > 0) this.#starts++;
    this.#at = at;
    this.speed = speed;
    this.push = push;
    if (this.pull !== 0 || !(Math.abs(push) > 1e-4 * Math.abs(speed))) return;
    this.#pushes[this.#pushed++ % SAMPLES] = push;
    if (this.#pushed % SAMPLES === 0) this.#review();
  }

  #review(): void {
    const median = this.#pushes.sort()[SAMPLES >> 1];
    const near = (value: number): number => this.#pushes.filter((push) => Math.abs(push / value - 1) < 0.5).length;
    if (this.#starts > 0 && near(median) > SAMPLES / 2 && near(-median) < SAMPLES / 50) this.pull = median;
    this.#starts = 0;
  }
}

export class Footing {
  /** Of the last tick. Both are false in a game with no gravity. */
  isAloft = false;
  hasLanded = false;
  /** The axis that gravity pulls along, if there seems to be one. */
  upright: Motion | undefined;
  readonly #senses: Senses;
  #motions: Motion[] = [];

  constructor(senses: Senses) {
    this.#senses = senses;
  }

  /** The senses that say where the player is. */
  watch(slots: readonly number[]): void {
    this.#motions = slots.map((slot) => this.#motions.find((motion) => motion.slot === slot) ?? new Motion(slot));
    this.upright = this.#motions.find(({ pull }) => pull !== 0);
  }

  /** The world has been taken to another moment. */
  afterJump(): void {
    for (const motion of this.#motions) motion.follow(this.#senses.peek(motion.slot), true);
    this.isAloft = this.hasLanded = false;
  }

  afterTick(): void {
    const { upright } = this;
    if (!upright) {
      for (const motion of this.#motions) motion.follow(this.#senses.peek(motion.slot), false);
      return;
    }
    // All are in gravity's units, so that down is positive.
    const wasFalling = upright.speed / upright.pull > 0 && !(upright.push / upright.pull < -SLIGHT);
    upright.follow(this.#senses.peek(upright.slot), false);
    const [speed, push] = [upright.speed / upright.pull, upright.push / upright.pull];
    // A flap or a teleport cuts a fall short too, but goes up.
    this.hasLanded = wasFalling && speed > -FASTEST_RIDE && push < -SLIGHT;
    const isFree = Number.isNaN(push) ? Math.abs(speed) > 0 : push > SLIGHT;
    this.isAloft = !this.hasLanded && (isFree || Math.abs(speed) > FASTEST_RIDE);
  }
}
