import type { Bounds } from "carom";
import type { Chunk, Lattice, Level, TileLayer } from "carom/levels";
import { show } from "../../../core/src/internal.ts";
import {
  boundsOf,
  cellCorner,
  cornersOf,
  inCell,
  placer,
  remembered,
  shift,
  tileOf,
} from "../../../levels/src/internal.ts";
import { AreaIndex } from "./area-index.ts";
import type { Painter } from "./painting.ts";
import { plainQuad, type Quad } from "./quad-mesh.ts";
import { frameAt, packedColor, type Studio, tileQuad, withAlpha } from "./tile-art.ts";

type Visit = (code: number, column: number, row: number) => void;

/** In cells. */
const BUCKET = 32;

/** An IntGrid that has no tiles shows its values' colours, as LDtk does. */
export function tilePainter(studio: Studio, layer: TileLayer): Painter {
  const { level, hide } = studio;
  const { lattice, stamps, values } = layer;
  if (values && stamps.length === 0) return valuePainter(studio, layer, values);
  checkHasImage(level, layer);
  const placed = placer(level, layer);
  const forEachCell = cellFinder(lattice, layer.chunks, reachOf(level));
  const size = Math.max(lattice.width, reachOf(level));
  const stampIndex = new AreaIndex(
    stamps.map(({ x, y }) => ({ x: x - size, y: y - size, width: 3 * size, height: 3 * size })),
    BUCKET * size,
  );
  /** By code, and then by the id of the frame. */
  const made = remembered((code: number) => ({
    tile: tileOf(level.tilesets, code),
    quads: new Map<number, Quad | undefined>(),
  }));
  return (painting, area) => {
    const quadFor = remembered((code: number) => {
      const { tile, quads } = made(code);
      const frame = frameAt(painting, studio, tile);
      // LDtk hangs a tile from its top left corner, whatever its size.
      const cell = stamps.length > 0 ? { ...lattice, height: tile.tileset.tileHeight } : lattice;
      if (!quads.get(frame.id)) quads.set(frame.id, tileQuad(studio, frame, inCell(cell, code, tile, frame)));
      return quads.get(frame.id);
    });
    forEachCell(area, (code, column, row) => {
      const quad = quadFor(code);
      if (!quad || hide?.(placed(code, column, row))) return;
      const { x, y } = cellCorner(lattice, column, row);
      painting.add(quad, x, y);
    });
    for (const index of stampIndex.within(area)) {
      const { code, x, y, opacity } = stamps[index];
      const quad = quadFor(code);
      if (!quad || hide?.(placed(code, Math.floor(x / lattice.width), Math.floor(y / lattice.height)))) continue;
      painting.add(quad, x, y, withAlpha(0xffffff, opacity));
    }
  };
}

function valuePainter({ hide }: Studio, { lattice, legend = [], name: layer }: TileLayer, values: Chunk): Painter {
  const forEachCell = cellFinder(lattice, [values], 0);
  const kinds = new Map(legend.map(({ value, name, color }) => [value, { type: name, color: packedColor(color) }]));
  const quad = plainQuad(lattice.width, lattice.height, shift(0, 0));
  const plain = { layer, tileset: "", flipX: false, flipY: false, flipDiagonal: false, properties: {} };
  return (painting, area) =>
    forEachCell(area, (id, column, row) => {
      const { type = "", color = 0 } = kinds.get(id) ?? {};
      if (!hide?.({ ...plain, id, code: id, type, column, row }))
        painting.add(quad, column * lattice.width, row * lattice.height, color);
    });
}

function checkHasImage({ name, tilesets }: Level, layer: TileLayer): void {
  const tileset = layer.stamps[0] && tileOf(tilesets, layer.stamps[0].code).tileset;
  if (!tileset || tileset.sheet?.image !== undefined || !layer.visible) return;
  throw new Error(
    `drawLevel: layer ${show(layer.name)} of level ${show(name)} uses tileset ${show(tileset.name)}, which has no image file. ` +
      "Give it one, or hide the layer.",
  );
}

/** How far from its cell a tile can be drawn. */
function reachOf({ tilesets }: Level): number {
  let reach = 0;
  for (const { tileWidth, tileHeight, offset, tiles } of tilesets) {
    for (const { width, height } of [
      { width: tileWidth, height: tileHeight },
      ...Object.values(tiles).flatMap(({ frame }) => frame ?? []),
    ]) {
      reach = Math.max(reach, Math.max(width, height) + Math.abs(offset.x) + Math.abs(offset.y));
    }
  }
  return reach;
}

/** The result visits the cells that are within `reach` of an area, from the back to the front. */
function cellFinder(lattice: Lattice, chunks: readonly Chunk[], reach: number): (area: Bounds, visit: Visit) => void {
  const index = new AreaIndex(
    chunks.map(({ column, row, width, height }) => ({ x: column, y: row, width, height })),
    BUCKET,
  );
  const [leftwards, upwards] = [lattice.order.startsWith("left"), lattice.order.endsWith("up")];
  const inRows = (cells: Bounds, visit: Visit): void => {
    const near = index.within(cells).map((place) => chunks[place]);
    near.sort((a, b) => (leftwards ? b.column - a.column : a.column - b.column));
    const [top, bottom] = [
      Math.max(cells.y, Math.min(...near.map(({ row }) => row))),
      Math.min(cells.y + cells.height, Math.max(...near.map(({ row, height }) => row + height))),
    ];
    for (let j = top; j < bottom; j++) {
      const row = upwards ? top + bottom - 1 - j : j;
      for (const chunk of near) {
        if (row < chunk.row || row >= chunk.row + chunk.height) continue;
        const [left, right] = [
          Math.max(cells.x, chunk.column),
          Math.min(cells.x + cells.width, chunk.column + chunk.width),
        ];
        const start = (row - chunk.row) * chunk.width - chunk.column;
        for (let i = left; i < right; i++) {
          const column = leftwards ? left + right - 1 - i : i;
          if (chunk.cells[start + column] !== 0) visit(chunk.cells[start + column], column, row);
        }
      }
    }
  };
  return (area, visit) => {
    const cells = cellsNear(lattice, area, reach);
    if (lattice.orientation !== "isometric" && lattice.stagger?.axis !== "x") return inRows(cells, visit);
    // Here a row of cells is not a row on the screen.
    const found: { readonly x: number; readonly y: number; readonly cell: Parameters<Visit> }[] = [];
    inRows(cells, (code, column, row) =>
      found.push({ ...cellCorner(lattice, column, row), cell: [code, column, row] }),
    );
    for (const { cell } of found.sort((a, b) => a.y - b.y || a.x - b.x)) visit(...cell);
  };
}

function cellsNear({ origin, across, down, width, height }: Lattice, area: Bounds, reach: number): Bounds {
  const [padX, padY] = [Math.max(reach, width), Math.max(reach, height)];
  const padded = {
    x: area.x - origin.x - padX,
    y: area.y - origin.y - padY,
    width: area.width + 2 * padX,
    height: area.height + 2 * padY,
  };
  const size = across.x * down.y - across.y * down.x;
  const cells = boundsOf(
    cornersOf(padded).map(({ x, y }) => ({
      x: (x * down.y - y * down.x) / size,
      y: (y * across.x - x * across.y) / size,
    })),
  );
  return {
    x: Math.floor(cells.x) - 1,
    y: Math.floor(cells.y) - 1,
    width: Math.ceil(cells.width) + 3,
    height: Math.ceil(cells.height) + 3,
  };
}
