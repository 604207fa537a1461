// The swarm lives in plain arrays, and not in a world, so that anyone's search can be given them.
import { createWorld, defineGame, type Point, random } from "carom";
import { SCENES, type SceneName, SIZE } from "./scenes.ts";

export interface Circles {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
}

export interface PairList {
  readonly length: number;
  readonly a: ArrayLike<number>;
  readonly b: ArrayLike<number>;
}

/** Lists every touching pair once, in any order. */
export type Search = (circles: Circles) => PairList;

/** The share of the scene that the circles cover, however many there are. */
const COVERAGE = 0.22;
/** Per tick: the share of its speed that a circle keeps, of an overlap that pushes it, and of its way home that pulls it. */
const [KEPT, STIFFNESS, HOMING] = [0.97, 0.25, 0.0004];
const SPOON = { radius: 130, grip: 0.12 };

export class Swarm {
  readonly circles: Circles;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** Each is drawn back to where it began, so that a scene keeps its shape however it is stirred. */
  readonly #homeX: Float64Array;
  readonly #homeY: Float64Array;

  constructor(scene: SceneName, count: number) {
    const dice = createWorld(defineGame({ name: "dice", components: [], systems: [] }), { seed: scene, capacity: 1 });
    const seeds = Array.from({ length: count }, (_, index) => SCENES[scene](() => random(dice), index));
    const area = seeds.reduce((sum, { size }) => sum + Math.PI * size * size, 0);
    const scale = Math.sqrt((COVERAGE * SIZE.width * SIZE.height) / area);
    this.#homeX = Float64Array.from(seeds, ({ x }) => x);
    this.#homeY = Float64Array.from(seeds, ({ y }) => y);
    this.circles = {
      x: this.#homeX.slice(),
      y: this.#homeY.slice(),
      radius: Float64Array.from(seeds, ({ size }) => size * scale),
    };
    this.vx = new Float64Array(count);
    this.vy = new Float64Array(count);
  }

  /** Pushes each pair apart, the smaller circle the more. */
  bump({ a, b, length }: PairList): void {
    const { vx, vy } = this;
    const { x, y, radius } = this.circles;
    for (let pair = 0; pair < length; pair++) {
      const i = a[pair];
      const j = b[pair];
      const dx = x[j] - x[i];
      const dy = y[j] - y[i];
      const reach = radius[i] + radius[j];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const push = distance > 0 ? (STIFFNESS * (reach - distance)) / distance : 0;
      const share = (radius[j] * radius[j]) / (radius[i] * radius[i] + radius[j] * radius[j]);
      vx[i] -= push * dx * share;
      vy[i] -= push * dy * share;
      vx[j] += push * dx * (1 - share);
      vy[j] += push * dy * (1 - share);
    }
  }

  /** Drags the circles near a point along with its last move. */
  stir(at: Point, move: Point): void {
    const { vx, vy } = this;
    const { x, y } = this.circles;
    for (let i = 0; i < x.length; i++) {
      const nearness =
        1 - ((x[i] - at.x) * (x[i] - at.x) + (y[i] - at.y) * (y[i] - at.y)) / (SPOON.radius * SPOON.radius);
      if (nearness <= 0) continue;
      vx[i] += (move.x - vx[i]) * nearness * SPOON.grip;
      vy[i] += (move.y - vy[i]) * nearness * SPOON.grip;
    }
  }

  move(): void {
    drift(this.circles.x, this.vx, this.#homeX);
    drift(this.circles.y, this.vy, this.#homeY);
  }
}

function drift(place: Float64Array, speed: Float64Array, home: Float64Array): void {
  for (let i = 0; i < place.length; i++) {
    speed[i] = speed[i] * KEPT + (home[i] - place[i]) * HOMING;
    place[i] += speed[i];
  }
}
