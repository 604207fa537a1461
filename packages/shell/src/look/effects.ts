import { type EventType, listen, type Point, type ReadonlyWorld } from "carom";
import type { Sprites, Stage } from "carom/pixi";
import { type Container, Graphics, Particle, ParticleContainer } from "pixi.js";
import { type PopUp, PopUps } from "./pop-ups.ts";

interface Spark {
  readonly particle: Particle;
  vx: number;
  vy: number;
  size: number;
  /** Seconds: how long it lasts, and how much of that is left. */
  span: number;
  left: number;
}

export interface Burst {
  readonly color: string;
  readonly count: number;
  /** The fastest spark's, in the scene's units a second. */
  readonly speed: number;
  readonly size?: number;
  readonly seconds?: number;
}

const MAX_SPARKS = 700;
const SPARK_RADIUS = 4;

/** One for each stage, as Pixi keeps a buffer of every particle container that is destroyed. */
const clouds = new WeakMap<Stage, ParticleContainer<Particle>>();

function createCloud({ textures }: Stage): ParticleContainer<Particle> {
  const texture = textures.circle(SPARK_RADIUS, "white");
  const particles = Array.from({ length: MAX_SPARKS }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const cloud = new ParticleContainer({
    texture,
    particles,
    dynamicProperties: { position: true, vertex: true, color: true },
  });
  cloud.update();
  return cloud;
}

/** Sparks, shakes, flashes and words for a view. It has no part in the game. Those who ask for less motion get only the words. */
export class Effects {
  readonly #world: ReadonlyWorld;
  readonly #scene: Container;
  readonly #cloud: Container;
  readonly #sparks: Spark[];
  readonly #flash: Graphics;
  readonly #popUps: PopUps;
  readonly #stops: (() => void)[] = [];
  readonly #calm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  #next = 0;
  #shake = 0;
  #drawnAt: number;
  #time = performance.now();

  /** It draws over what `scene` holds so far, shakes all of it, and is destroyed with it. */
  constructor(stage: Stage, scene: Container, world: ReadonlyWorld) {
    const cloud = clouds.get(stage) ?? createCloud(stage);
    clouds.set(stage, cloud);
    this.#cloud = scene.addChild(cloud);
    const particles = cloud.particleChildren.map((particle) => Object.assign(particle, { alpha: 0 }));
    this.#sparks = particles.map((particle) => ({ particle, vx: 0, vy: 0, size: 0, span: 1, left: 0 }));
    this.#flash = scene
      .addChild(new Graphics({ alpha: 0 }))
      .rect(-1e5, -1e5, 2e5, 2e5)
      .fill("white");
    this.#popUps = new PopUps(scene);
    this.#world = world;
    this.#scene = scene;
    this.#drawnAt = world.tick;
  }

  /** Acts on each event of these types, until the view is destroyed. A replay that is being wound has none. */
  on<Data>(types: readonly EventType<Data>[], act: (data: Data) => void): void {
    for (const type of types) this.#stops.push(listen(this.#world, type, act));
  }

  burst({ x, y }: Point, { color, count, speed, size = 2.5, seconds = 0.55 }: Burst): void {
    if (this.#calm?.matches) return;
    for (let i = 0; i < count; i++) {
      const spark = this.#sparks[this.#next++ % MAX_SPARKS];
      const [angle, pace] = [2 * Math.PI * Math.random(), speed * (0.25 + 0.75 * Math.random())];
      Object.assign(spark.particle, { x, y, tint: color });
      spark.vx = pace * Math.cos(angle);
      spark.vy = pace * Math.sin(angle);
      spark.size = size / SPARK_RADIUS;
      spark.left = spark.span = seconds * (0.6 + 0.4 * Math.random());
    }
  }

  say(at: Point, popUp: PopUp): void {
    this.#popUps.add(at, popUp);
  }

  /** Shakes the scene by up to this many units, and tints it for a moment. */
  jolt(distance: number, color?: string): void {
    if (this.#calm?.matches) return;
    this.#shake = Math.max(this.#shake, distance);
    if (color) Object.assign(this.#flash, { tint: color, alpha: 0.25 });
  }

  /** The whole view: each frame runs `paint`, then draws the sprites, then these. Destroying it destroys them all. */
  around(sprites: Sprites, paint?: () => void): Sprites {
    return {
      space: sprites.space,
      draw: (alpha): void => {
        paint?.();
        sprites.draw(alpha);
        this.#draw();
      },
      destroy: (): void => {
        for (const stop of this.#stops) stop();
        sprites.destroy();
        this.#cloud.removeFromParent();
        this.#scene.destroy({ children: true, context: true });
      },
    };
  }

  /** Going back, or on by over a second of play in one frame, is a seek: what is in the air belongs to another scene. */
  #clearAfterJump(): void {
    const { tick, game } = this.#world;
    const ticks = tick - this.#drawnAt;
    this.#drawnAt = tick;
    if (ticks >= 0 && ticks <= Math.ceil(game.tickRate)) return;
    for (const spark of this.#sparks) spark.left = spark.particle.alpha = 0;
    this.#popUps.clear();
    this.#shake = this.#flash.alpha = 0;
  }

  #draw(): void {
    this.#clearAfterJump();
    const seconds = Math.min((performance.now() - this.#time) / 1000, 0.1);
    this.#time = performance.now();
    const drag = Math.exp(-3 * seconds);
    for (const spark of this.#sparks) if (spark.left > 0) fly(spark, seconds, drag);
    this.#popUps.draw(seconds, this.#calm?.matches ?? false);
    this.#shake = this.#shake > 0.3 ? this.#shake * Math.exp(-9 * seconds) : 0;
    this.#scene.position.set((2 * Math.random() - 1) * this.#shake, (2 * Math.random() - 1) * this.#shake);
    this.#flash.alpha = Math.max(this.#flash.alpha - seconds, 0);
    this.#flash.visible = this.#flash.alpha > 0;
  }
}

function fly(spark: Spark, seconds: number, drag: number): void {
  const { particle } = spark;
  spark.left = Math.max(spark.left - seconds, 0);
  spark.vx *= drag;
  spark.vy *= drag;
  particle.x += spark.vx * seconds;
  particle.y += spark.vy * seconds;
  particle.alpha = Math.min((2 * spark.left) / spark.span, 1);
  particle.scaleX = particle.scaleY = spark.size * Math.sqrt(spark.left / spark.span);
}
