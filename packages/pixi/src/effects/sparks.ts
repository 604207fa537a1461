import type { Point } from "carom";
import { type ColorSource, type Container, Particle, ParticleContainer } from "pixi.js";
import type { Stage } from "../stage.ts";

/** Sparks that fly out from a point, slow down, shrink and fade. Lengths are in the world's units. */
export interface Burst {
  /** White by default. */
  readonly color?: ColorSource;
  /** 12 by default. */
  readonly count?: number;
  /** The fastest spark's, in units a second: 100 by default. */
  readonly speed?: number;
  /** A spark's radius: 2.5 by default. */
  readonly size?: number;
  /** How long the last one lasts: 0.55 by default. */
  readonly seconds?: number;
  /** They fly this way, in radians, within a `spread` of a sixth of a turn by default. Without it, all round. */
  readonly angle?: number;
  readonly spread?: number;
  /** How fast they gain speed downwards, in units a second each second. None by default. */
  readonly gravity?: number;
}

interface Spark {
  readonly particle: Particle;
  vx: number;
  vy: number;
  readonly gravity: number;
  readonly scale: number;
  /** Seconds: how long it lasts, and how much of that is left. */
  readonly span: number;
  left: number;
}

export const MAX_SPARKS = 2000;
const RADIUS = 4;
const DRAG = 3;

/** Clouds are used again, as Pixi keeps a buffer of every particle container that is destroyed. */
const spare = /* @__PURE__ */ new WeakMap<Stage, ParticleContainer<Particle>[]>();

export class Sparks {
  readonly #stage: Stage;
  readonly #cloud: ParticleContainer<Particle>;
  /** The oldest is first. */
  #flying: Spark[] = [];

  constructor(stage: Stage, parent: Container) {
    const dynamicProperties = { position: true, vertex: true, color: true };
    this.#stage = stage;
    this.#cloud =
      spare.get(stage)?.pop() ??
      new ParticleContainer({ texture: stage.textures.circle(RADIUS, "white"), dynamicProperties });
    this.#cloud.visible = false;
    parent.addChild(this.#cloud);
  }

  add({ x, y }: Point, burst: Required<Burst>): void {
    const { color: tint, count, speed, size, seconds, angle, spread, gravity } = burst;
    const { texture } = this.#cloud;
    for (let i = 0; i < count; i++) {
      const [way, pace] = [angle + spread * (Math.random() - 0.5), speed * (0.25 + 0.75 * Math.random())];
      const span = seconds * (0.6 + 0.4 * Math.random());
      const particle = new Particle({ texture, x, y, tint, anchorX: 0.5, anchorY: 0.5 });
      const [vx, vy] = [pace * Math.cos(way), pace * Math.sin(way)];
      this.#flying.push({ particle, vx, vy, gravity, scale: size / RADIUS, span, left: span });
    }
    if (this.#flying.length > 2 * MAX_SPARKS) this.#flying = this.#flying.slice(-MAX_SPARKS);
  }

  draw(seconds: number): void {
    const cloud = this.#cloud;
    if (cloud.destroyed || (this.#flying.length === 0 && !cloud.visible)) return;
    const drag = Math.exp(-DRAG * seconds);
    this.#flying = this.#flying.slice(-MAX_SPARKS).filter((spark) => fly(spark, seconds, drag));
    cloud.particleChildren.splice(0, Infinity, ...this.#flying.map(({ particle }) => particle));
    cloud.visible = this.#flying.length > 0;
    cloud.update();
  }

  clear(): void {
    this.#flying = [];
  }

  destroy(): void {
    this.clear();
    this.draw(0);
    // Its parent may have been destroyed first, and taken it along.
    if (this.#cloud.destroyed) return;
    this.#cloud.removeFromParent();
    spare.set(this.#stage, [...(spare.get(this.#stage) ?? []), this.#cloud]);
  }
}

/** Whether it is still there. */
function fly(spark: Spark, seconds: number, drag: number): boolean {
  const { particle } = spark;
  spark.left -= seconds;
  if (spark.left <= 0) return false;
  spark.vx *= drag;
  spark.vy = spark.vy * drag + spark.gravity * seconds;
  particle.x += spark.vx * seconds;
  particle.y += spark.vy * seconds;
  particle.alpha = Math.min((2 * spark.left) / spark.span, 1);
  particle.scaleX = particle.scaleY = spark.scale * Math.sqrt(spark.left / spark.span);
  return true;
}
