import { type EventType, listen, type Point, type ReadonlyWorld } from "carom";
import { Color, type ColorSource, Container, Sprite, Texture } from "pixi.js";
import {
  badInput,
  checkAtLeast,
  checkFunction,
  checkOptions,
  checkPoint,
  checkWhole,
} from "../../../core/src/internal.ts";
import { startAnimation } from "../animation.ts";
import type { Stage } from "../stage.ts";
import { type Burst, MAX_SPARKS, Sparks } from "./sparks.ts";

/** What `createEffects` takes after the world. */
export interface EffectsOptions {
  /** Called when a rewind or a seek clears the effects, so that you can clear your own. */
  readonly onClear?: () => void;
}

/** Sparks and flashes for a view. They have no part in the game, and a player who prefers reduced motion gets none. */
export interface Effects {
  /** Acts on each event of a type, until these effects are destroyed. A rewind or a seek has none. */
  on<Data>(type: EventType<Data>, act: (data: Data) => void): void;
  burst(at: Point, burst?: Burst): void;
  /** Tints the whole scene, and fades in a quarter of a second. */
  flash(color?: ColorSource): void;
  /** Call it in each frame. */
  draw(): void;
  destroy(): void;
}

const FLASH = { alpha: 0.25, seconds: 0.25 };
/** After a longer frame, effects go on from where they were. */
const MAX_FRAME_SECONDS = 0.1;

/** Sparks go in `parent`, over what it holds so far. They run by the wall clock, so they finish after a game's end. */
export function createEffects(
  stage: Stage,
  parent: Container,
  world: ReadonlyWorld,
  options: EffectsOptions = {},
): Effects {
  if (!(stage?.root instanceof Container)) throw badInput("createEffects", "a stage from createStage", stage);
  if (!(parent instanceof Container)) throw badInput("createEffects: parent", "a container", parent);
  if (!world?.game) throw badInput("createEffects: world", "a world", world);
  checkOptions("createEffects", options, ["onClear"]);
  if (options.onClear !== undefined) checkFunction("createEffects: onClear", options.onClear);
  const sparks = new Sparks(stage, parent);
  const tint = new Sprite({ texture: Texture.WHITE, alpha: 0 });
  const calm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
  const stops: (() => void)[] = [];
  let [drawnTick, drawnAt, isDestroyed] = [world.tick, performance.now(), false];

  /** Going back, or on by over a second of play in one frame, is a seek: what is in the air belongs to another scene. */
  function clearAfterJump(): void {
    const ticks = world.tick - drawnTick;
    drawnTick = world.tick;
    if (ticks >= 0 && ticks <= Math.ceil(world.game.tickRate)) return;
    sparks.clear();
    tint.alpha = 0;
    options.onClear?.();
  }

  return {
    on(type, act): void {
      checkFunction("effects.on: act", act);
      if (!isDestroyed) stops.push(listen(world, type, (data) => act(data)));
    },
    burst(at, given = {}): void {
      checkPoint("effects.burst", "at", at);
      const burst = checkedBurst(given);
      if (calm?.matches || isDestroyed) return;
      sparks.add(at, burst);
      startAnimation(burst.seconds);
    },
    flash(color = "white"): void {
      tint.tint = color;
      if (calm?.matches || isDestroyed) return;
      stage.root.addChild(tint).alpha = FLASH.alpha;
      startAnimation(FLASH.seconds);
    },
    draw(): void {
      if (isDestroyed) return;
      clearAfterJump();
      const seconds = Math.min((performance.now() - drawnAt) / 1000, MAX_FRAME_SECONDS);
      drawnAt = performance.now();
      sparks.draw(seconds);
      if (!tint.parent) return;
      tint.setSize(stage.width, stage.height);
      tint.alpha -= (seconds * FLASH.alpha) / FLASH.seconds;
      if (tint.alpha <= 0) tint.removeFromParent();
    },
    destroy(): void {
      if (isDestroyed) return;
      isDestroyed = true;
      for (const stop of stops) stop();
      sparks.destroy();
      tint.destroy();
    },
  };
}

function checkedBurst(given: Burst): Required<Burst> {
  const where = "effects.burst";
  checkOptions(where, given, ["color", "count", "speed", "size", "seconds", "angle", "spread", "gravity"]);
  const { color = "white", count = 12, speed = 100, size = 2.5, seconds = 0.55, angle = 0, gravity = 0 } = given;
  const { spread = given.angle === undefined ? 2 * Math.PI : Math.PI / 3 } = given;
  checkWhole(`${where}: count`, count, 0, MAX_SPARKS);
  for (const [name, value] of Object.entries({ speed, size, seconds, spread }))
    checkAtLeast(`${where}: ${name}`, value, 0);
  for (const [name, value] of Object.entries({ angle, gravity }))
    if (!Number.isFinite(value)) throw badInput(`${where}: ${name}`, "a finite number", value);
  return { color: new Color(color).toNumber(), count, speed, size, seconds, angle, spread, gravity };
}
