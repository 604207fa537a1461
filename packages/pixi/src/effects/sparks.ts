import type { Point } from "carom";
import { type ColorSource, Container, Sprite, type Texture } from "pixi.js";
import { destroyAll } from "../destroy-all.ts";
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
  readonly sprite: Sprite;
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

/** They are sprites, as Pixi's particles would add 5 kB to a game, and keep a buffer after they are destroyed. */
export class Sparks {
  readonly #texture: Texture;
  readonly #cloud = new Container({ visible: false });
  /** The oldest is first. */
  readonly #flying = new Set<Spark>();
  /** Kept in the cloud unseen, since each sprite that comes or goes has Pixi sort out the whole scene again. */
  readonly #spare: Sprite[] = [];

  constructor(stage: Stage, parent: Container) {
    this.#texture = stage.textures.circle(RADIUS, "white");
    parent.addChild(this.#cloud);
  }

  add({ x, y }: Point, burst: Required<Burst>): void {
    const { color: tint, count, speed, size, seconds, angle, spread, gravity } = burst;
    // Its parent may have been destroyed, and taken it along.
    if (this.#cloud.destroyed) return;
    const oldest = this.#flying.values();
    for (let i = 0; i < count; i++) {
      if (this.#flying.size === MAX_SPARKS) this.#end(oldest.next().value as Spark);
      const [way, pace] = [angle + spread * (Math.random() - 0.5), speed * (0.25 + 0.75 * Math.random())];
      const span = seconds * (0.6 + 0.4 * Math.random());
      const sprite = this.#spare.pop() ?? this.#cloud.addChild(new Sprite({ texture: this.#texture, anchor: 0.5 }));
      Object.assign(sprite, { x, y, tint, alpha: 0 });
      const [vx, vy] = [pace * Math.cos(way), pace * Math.sin(way)];
      this.#flying.add({ sprite, vx, vy, gravity, scale: size / RADIUS, span, left: span });
    }
  }

  draw(seconds: number): void {
    if (this.#cloud.destroyed) return;
    const drag = Math.exp(-DRAG * seconds);
    for (const spark of this.#flying) {
      spark.left -= seconds;
      if (spark.left > 0) fly(spark, seconds, drag);
      else this.#end(spark);
    }
    this.#cloud.visible = this.#flying.size > 0;
  }

  clear(): void {
    for (const spark of this.#flying) this.#end(spark);
  }

  destroy(): void {
    destroyAll(this.#cloud);
  }

  #end(spark: Spark): void {
    this.#flying.delete(spark);
    spark.sprite.alpha = 0;
    this.#spare.push(spark.sprite);
  }
}

function fly(spark: Spark, seconds: number, drag: number): void {
  const { sprite } = spark;
  spark.vx *= drag;
  spark.vy = spark.vy * drag + spark.gravity * seconds;
  sprite.position.set(sprite.x + spark.vx * seconds, sprite.y + spark.vy * seconds);
  sprite.alpha = Math.min((2 * spark.left) / spark.span, 1);
  sprite.scale.set(spark.scale * Math.sqrt(spark.left / spark.span));
}
