import { type Grid, gridOf, type ReadonlyWorld } from "carom";
import { Color, type ColorSource, Container, Texture } from "pixi.js";
import { badInput, checkOptions } from "../../../core/src/internal.ts";
import { Culling, type View } from "../camera/culling.ts";
import { destroyAll } from "../destroy-all.ts";
import { CellLayer } from "./cell-layer.ts";
import type { Style } from "./patch.ts";
import { plainStyle } from "./plain-style.ts";
import { texturedStyle } from "./textured-style.ts";

/** What `drawWalls` takes. A texture is stretched over each cell. */
export interface WallOptions {
  /** Slate grey by default. */
  readonly wall?: ColorSource | Texture;
  /** A colour is drawn as a strip along the cell's top. By default it is that of the walls, or slate grey. */
  readonly oneWay?: ColorSource | Texture;
}

/** A grid's walls on the screen. */
export interface Walls {
  /** Call it in each frame. It does next to nothing unless cells have changed or come into view. */
  draw(): void;
  /** Frees them, but not the textures that it was given. */
  destroy(): void;
}

export const WALL_COLOR = "#4a5266";
/** As a share of a cell. */
const LEDGE_THICKNESS = 0.15;

/** Shows the walls and one-way cells of one of the game's `grids` in `parent`, as they are in this world. */
export function drawWalls(parent: Container, world: ReadonlyWorld, grid: Grid, options: WallOptions = {}): Walls {
  if (!(parent instanceof Container)) throw badInput("drawWalls", "a container to draw in", parent);
  checkOptions("drawWalls", options, ["wall", "oneWay"]);
  const { wall = WALL_COLOR, oneWay = wall instanceof Texture ? WALL_COLOR : wall } = options;
  const own = gridOf(world, grid);
  const [wallStyle, ledgeStyle] = [styleOf("wall", wall, 1), styleOf("oneWay", oneWay, LEDGE_THICKNESS)];
  const layers = [
    new CellLayer(own, (x, y) => own.oneWay(x, y) && !own.blocked(x, y), ledgeStyle),
    new CellLayer(own, (x, y) => own.blocked(x, y), wallStyle),
  ];
  const container = parent.addChild(new Container({ children: layers.map((layer) => layer.container) }));
  const culling = new Culling(container, drawWithin);

  function drawWithin(area: View | undefined): void {
    for (const layer of layers) layer.draw(area);
  }

  // The textures and meshes go with it, whoever frees it.
  container.once("destroyed", () => {
    for (const layer of layers.splice(0)) layer.clear();
  });
  return {
    draw(): void {
      if (container.destroyed) return;
      container.position.copyFrom(own.origin);
      container.scale.set(own.cellSize);
      drawWithin(culling.update());
    },
    destroy: () => destroyAll(container),
  };
}

function styleOf(option: string, look: ColorSource | Texture, thickness: number): Style {
  if (look instanceof Texture) return texturedStyle(look);
  try {
    return plainStyle(new Color(look), thickness);
  } catch {
    throw badInput(`drawWalls: ${option}`, "a colour or a texture", look);
  }
}
