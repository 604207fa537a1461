import { type Bounds, type Entity, has, type Point, Position, type ReadonlyWorld } from "carom";
import { Container } from "pixi.js";
import { badInput, checkAtLeast, checkOptions, checkPoint, checkShape } from "../../../core/src/internal.ts";
import { destroyAll } from "../destroy-all.ts";
import { pixelArtRoots, snap } from "../pixel-art.ts";
import type { Stage } from "../stage.ts";
import { type View, viewFinders, viewThrough } from "./culling.ts";
import { Follower } from "./follower.ts";
import { Shake } from "./shake.ts";
import { takeovers } from "./takeover.ts";

/** What `createCamera` takes. */
export interface CameraOptions {
  /** The view stays within this part of the world. One that is smaller than the view is centred. */
  readonly bounds?: Bounds;
  /** The scene's units to one of the world's: 1 by default. */
  readonly zoom?: number;
  /** How many seconds `follow` lags behind: 0 by default. */
  readonly smoothing?: number;
  /** A box in the middle of the view, in the scene's units, in which the followed entity moves freely. */
  readonly deadZone?: { readonly width: number; readonly height: number };
}

/** Shows a part of the world on a stage. Until it is moved, the world's (0, 0) is at the top left. */
export interface Camera {
  /** The container that is in the world's units. Give it to `bindSprites` and `drawWalls`. */
  readonly space: Container;
  zoom: number;
  bounds: Bounds | undefined;
  /**
   * Call it in each frame. It snaps at first and after a teleport, and stays where it is if the entity has gone. It looks
   * `ahead` of the entity by so many of the world's units, and swings to a new `ahead` in about a second.
   */
  follow(world: ReadonlyWorld, entity: Entity, alpha?: number, ahead?: Point): void;
  /** Centres the view on a point of the world, at once. */
  lookAt(point: Point): void;
  /** By up to `strength` of the scene's units, fading within half a second. Not if the player prefers reduced motion. */
  shake(strength: number): void;
  /** From the scene's units to the world's. It ignores the shake. */
  toWorld(point: Point): Point;
  /** From the world's units to the scene's. It ignores the shake. */
  toScreen(point: Point): Point;
  /** Frees `space`, and all that is in it. */
  destroy(): void;
}

/** Adds a camera's `space` to the stage's root. What is added to the root afterwards stays still, over the world. */
export function createCamera(stage: Stage, options: CameraOptions = {}): Camera {
  if (!(stage?.root instanceof Container)) throw badInput("createCamera", "a stage from createStage", stage);
  checkOptions("createCamera", options, ["bounds", "zoom", "smoothing", "deadZone"]);
  const { smoothing = 0, deadZone = { width: 0, height: 0 } } = options;
  checkAtLeast("createCamera: smoothing", smoothing, 0);
  checkOptions("createCamera: deadZone", deadZone, ["width", "height"]);
  for (const side of ["width", "height"] as const) checkAtLeast(`createCamera: deadZone.${side}`, deadZone[side], 0);
  let zoom = checkedZoom("createCamera: zoom", options.zoom ?? 1);
  let bounds = checkedBounds("createCamera: bounds", options.bounds);
  let isAimed = false;
  const follower = new Follower(smoothing, { ...deadZone });
  const shake = new Shake();
  const space = stage.root.addChild(new Container());

  const shownZoom = (): number => takeovers.get(space)?.zoom ?? zoom;

  /** The point of the world that is in the middle of the view. */
  function centre(): Point {
    const taken = takeovers.get(space);
    if (taken) return taken.centre;
    const [width, height] = [stage.width / zoom, stage.height / zoom];
    const { x, y } = isAimed ? follower.centre : { x: width / 2, y: height / 2 };
    if (!bounds) return { x, y };
    return { x: confined(x, width, bounds.x, bounds.width), y: confined(y, height, bounds.y, bounds.height) };
  }

  /** In the world's units. */
  function pixelSize(): number {
    return pixelArtRoots.has(stage.root) ? 1 / (stage.root.scale.x * shownZoom()) : 0;
  }

  function place(): void {
    if (space.destroyed) return;
    const [middle, { offset }, pixel, scale] = [centre(), shake, pixelSize(), shownZoom()];
    const edge = (axis: "x" | "y", size: number): number => {
      const at = middle[axis] - (size / 2 + offset[axis]) / scale;
      // A moving camera is rounded in step with the sprite that it follows, or that would flicker by a pixel.
      const isCarried = middle[axis] === follower.centre[axis] && follower.keepsPace(axis);
      const base = isCarried ? follower.target[axis] : 0;
      return snap(base, pixel) + snap(at - base, pixel);
    };
    space.scale.set(scale);
    space.position.set(-edge("x", stage.width) * scale, -edge("y", stage.height) * scale);
  }

  function viewOf(container: Container): View {
    place();
    return { ...viewThrough(container, stage, stage.root), pixel: pixelSize() };
  }

  viewFinders.set(space, viewOf);
  // A shake and a resize move it between calls.
  space.onRender = place;
  place();
  return {
    space,
    get zoom(): number {
      return zoom;
    },
    set zoom(value: number) {
      zoom = checkedZoom("camera.zoom", value);
      place();
    },
    get bounds(): Bounds | undefined {
      return bounds;
    },
    set bounds(value: Bounds | undefined) {
      bounds = checkedBounds("camera.bounds", value);
      place();
    },
    follow(world, entity, alpha = 1, ahead = { x: 0, y: 0 }): void {
      checkAtLeast("camera.follow: alpha", alpha, 0);
      checkPoint("camera.follow", "ahead", ahead);
      if (entity === undefined || !has(world, entity, Position)) return;
      follower.follow(world, entity, alpha, ahead, stage, zoom);
      isAimed = true;
      place();
    },
    lookAt(point): void {
      checkPoint("camera.lookAt", "point", point);
      follower.jumpTo(point);
      isAimed = true;
      place();
    },
    shake(strength): void {
      checkAtLeast("camera.shake", strength, 0);
      shake.start(strength);
    },
    toWorld(point): Point {
      checkPoint("camera.toWorld", "point", point);
      const { x, y } = centre();
      return { x: x + (point.x - stage.width / 2) / shownZoom(), y: y + (point.y - stage.height / 2) / shownZoom() };
    },
    toScreen(point): Point {
      checkPoint("camera.toScreen", "point", point);
      const { x, y } = centre();
      return { x: stage.width / 2 + (point.x - x) * shownZoom(), y: stage.height / 2 + (point.y - y) * shownZoom() };
    },
    destroy: () => destroyAll(space),
  };
}

/** Along one axis: the middle of a view of length `view`, kept within a span. */
function confined(middle: number, view: number, start: number, length: number): number {
  if (length <= view) return start + length / 2;
  return Math.min(Math.max(middle, start + view / 2), start + length - view / 2);
}

function checkedZoom(where: string, zoom: number): number {
  if (!Number.isFinite(zoom) || zoom <= 0) throw badInput(where, "a finite number above 0", zoom);
  return zoom;
}

function checkedBounds(where: string, bounds: Bounds | undefined): Bounds | undefined {
  if (bounds === undefined) return undefined;
  checkShape(where, bounds, ["x", "y"], ["width", "height"]);
  const { x, y, width, height } = bounds;
  return Object.freeze({ x, y, width, height });
}
