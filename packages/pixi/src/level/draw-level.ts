import { gridOf, type ReadonlyWorld } from "carom";
import type { Level, LevelObject, PlacedTile } from "carom/levels";
import { Color, Container, type Renderer, Sprite, Texture } from "pixi.js";
import { badInput, checkChoice, checkFunction, checkOptions, storeOf } from "../../../core/src/internal.ts";
import { checkLevel, noMatch, remembered } from "../../../levels/src/internal.ts";
import { cameraView, type View, viewThrough } from "../camera/culling.ts";
import { destroyAll } from "../destroy-all.ts";
import { rendererOf } from "../stage-renderers.ts";
import { Images } from "./images.ts";
import { LayerView } from "./layer-view.ts";

/** What `drawLevel` takes. */
export interface DrawLevelOptions {
  /**
   * Says which tiles and objects to leave out, such as those that have sprites. It is asked about what comes into view, and
   * again whenever one of the world's grids has changed.
   */
  readonly hide?: (thing: PlacedTile | LevelObject) => unknown;
  /** Whether to fill the level's bounds with its background colour, if it has one: true by default. */
  readonly background?: boolean;
}

/** A level on the screen. It follows the view by itself. */
export interface DrawnLevel {
  readonly level: Level;
  /** It holds all of the level, in the level's coordinates. */
  readonly container: Container;
  /** Settles once its images have loaded. Until then, what needs them is not drawn. */
  readonly ready: Promise<void>;
  /** Call it in each frame, for animated tiles and for `hide`. Animation goes by the world's tick. */
  draw(world: ReadonlyWorld): void;
  /** The container of the layer of that name: to hide it, or to fade it. */
  layer(name: string): Container;
  /** A container for sprites, just in front of the layer or group of that name. */
  above(name: string): Container;
  /** Frees it, and all that is in it. */
  destroy(): void;
}

/** Those that Pixi has without an extension. */
const PLAIN_BLENDS = ["normal", "add", "multiply", "screen"];

/** Shows a level in `parent`, as its editor draws it. A frame's cost follows the view, and not the size of the level. */
export function drawLevel(parent: Container, level: Level, options: DrawLevelOptions = {}): DrawnLevel {
  if (!(parent instanceof Container)) throw badInput("drawLevel", "a container to draw in", parent);
  checkLevel("drawLevel", level);
  checkOptions("drawLevel", options, ["hide", "background"]);
  const { hide, background = true } = options;
  if (hide !== undefined) checkFunction("drawLevel: hide", hide);
  checkChoice("drawLevel: background", background, [true, false]);
  const images = new Images(level.images);
  const views = level.layers.flatMap((layer) =>
    layer.kind === "group" ? [] : new LayerView({ level, images, hide }, layer),
  );
  const children = [...(background ? backgroundOf(level) : []), ...views.map((view) => view.container)];
  const container = parent.addChild(new Container({ label: level.name, children }));
  const needsBlends = level.layers.some(({ blend }) => !PLAIN_BLENDS.includes(blend));
  let [time, gridVersions, imageCount] = [0, 0, 0];

  function spoil(): void {
    for (const { painting } of views) painting.spoil();
  }

  /** The other blends read what has been drawn. It takes effect from the next render. */
  function prepare(renderer: Renderer | undefined): void {
    if (needsBlends && renderer && "backBuffer" in renderer) renderer.backBuffer.useBackBuffer = true;
  }

  async function load(): Promise<void> {
    // @ts-expect-error Pixi's exports lead to no declarations for it.
    await Promise.all([images.ready, needsBlends && import("pixi.js/advanced-blend-modes")]);
    prepare(rendererOf(container));
    spoil();
  }

  function viewNamed(caller: string, name: string, isGroupEnough: boolean): LayerView {
    const view = views.findLast(({ layer }) => layer.name === name || (isGroupEnough && layer.groups.includes(name)));
    if (!view)
      throw noMatch(
        caller,
        "a layer",
        level,
        name,
        views.map(({ layer }) => layer.name),
      );
    return view;
  }

  container.onRender = (renderer: Renderer | undefined = rendererOf(container)): void => {
    if (imageCount < level.images.length && images.count > imageCount) {
      imageCount = images.count;
      spoil();
    }
    prepare(renderer);
    const view = cameraView(container) ?? (renderer ? viewThrough(container, renderer.screen) : wholeOf(level));
    // A parent that is scaled to nothing shows nothing.
    if (Number.isFinite(view.right - view.left + view.bottom - view.top))
      for (const layer of views) layer.update(view, time);
  };
  container.once("destroyed", () => {
    for (const view of views) destroyAll(view.container);
    images.release();
  });
  const spaceAbove = remembered((view: LayerView) =>
    container.addChildAt(new Container(), container.getChildIndex(view.container) + 1),
  );
  return {
    level,
    container,
    ready: load(),
    draw(world): void {
      const { tick, game } = storeOf("draw", world);
      time = (1000 * tick) / game.tickRate;
      const versions = hide ? Object.values(game.grids).reduce((sum, grid) => sum + gridOf(world, grid).version, 0) : 0;
      if (versions !== gridVersions) spoil();
      gridVersions = versions;
    },
    layer: (name) => viewNamed("layer", name, false).container,
    above: (name) => spaceAbove(viewNamed("above", name, true)),
    destroy: () => destroyAll(container),
  };
}

function backgroundOf({ background, bounds }: Level): Container[] {
  if (!background) return [];
  const color = new Color(background);
  return [new Sprite({ texture: Texture.WHITE, tint: color.toNumber(), alpha: color.alpha, ...bounds })];
}

/** Off a stage, Pixi 8.6 does not say who is rendering. */
function wholeOf({ bounds: { x, y, width, height } }: Level): View {
  return { left: x, top: y, right: x + width, bottom: y + height, pixel: 0 };
}
