// How LDtk fits an entity's tile to its box. Each axis is cut into spans, and a picture is every pair of them.
import type { Picture } from "../../level.ts";
import type { Budget } from "../budget.ts";
import type { Fields } from "../fields.ts";

/** A part of the tile along one axis, and where in the box it goes. */
interface Span {
  readonly from: number;
  readonly size: number;
  readonly to: number;
  readonly length: number;
}

interface Axis {
  /** The tile's size, and the box's. */
  readonly tile: number;
  readonly box: number;
  readonly pivot: number;
}

const MODES = ["Stretch", "FitInside", "Cover", "Repeat", "FullSizeCropped", "FullSizeUncropped", "NineSlice"] as const;

export function partsOf(budget: Budget, entity: Fields, definition: Fields): Picture["parts"] {
  const rect = entity.record("__tile");
  const [pivotX, pivotY] = entity.numbers("__pivot", 2);
  const across = { tile: rect.whole("w", undefined, 1), box: entity.number("width"), pivot: pivotX };
  const down = { tile: rect.whole("h", undefined, 1), box: entity.number("height"), pivot: pivotY };
  const scales = [across, down].map(({ box, tile }) => box / tile);
  const mode = definition.choice("tileRenderMode", MODES, "FitInside");
  const [up, right, bottom, left] = mode === "NineSlice" ? definition.numbers("nineSliceBorders", 4) : [0, 0, 0, 0];

  function spansOf(axis: Axis, before: number, after: number): Span[] {
    if (mode === "Stretch") return scaled(axis, axis.box / axis.tile, false);
    if (mode === "FitInside") return scaled(axis, Math.min(...scales), false);
    if (mode === "Cover") return scaled(axis, Math.max(...scales), true);
    if (mode === "FullSizeCropped" || mode === "FullSizeUncropped") return scaled(axis, 1, mode === "FullSizeCropped");
    const [middle, room] = [Math.max(axis.tile - before - after, 1), axis.box - before - after];
    const count = Math.max(Math.ceil(room / middle), 0);
    budget.spend(entity.where, "properties, points and pictures", count);
    const repeats = Array.from({ length: count }, (_, i) =>
      unscaled(before, Math.min(middle, room - i * middle), before + i * middle),
    );
    return [unscaled(0, before, 0), ...repeats, unscaled(axis.tile - after, after, axis.box - after)].filter(
      ({ size }) => size > 0,
    );
  }

  const [columns, rows] = [spansOf(across, left, right), spansOf(down, up, bottom)];
  budget.spend(entity.where, "properties, points and pictures", 8 * columns.length * rows.length);
  const [x, y] = [rect.whole("x"), rect.whole("y")];
  return rows.flatMap((row) =>
    columns.map((column) => ({
      from: { x: x + column.from, y: y + row.from, width: column.size, height: row.size },
      to: { x: column.to - across.box / 2, y: row.to - down.box / 2, width: column.length, height: row.length },
    })),
  );
}

function unscaled(from: number, size: number, to: number): Span {
  return { from, size, to, length: size };
}

/** The tile's pivot goes on the box's. */
function scaled({ tile, box, pivot }: Axis, scale: number, isCropped: boolean): Span[] {
  if (!(scale > 0)) return [];
  const size = isCropped ? Math.min(tile, box / scale) : tile;
  return [{ from: (tile - size) * pivot, size, to: (box - size * scale) * pivot, length: size * scale }];
}
