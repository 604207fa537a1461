// Cells of one colour, as a texture with a pixel for each. The cost does not depend on how many are marked.
import { BufferImageSource, type Color, Mesh, type MeshGeometry, Sprite, Texture } from "pixi.js";
import type { Area, Patch, Style } from "./patch.ts";
import { quads } from "./quads.ts";

/** Opaque white, for the tint to colour. */
const WHITE = -1;
/** Large cells keep their edges, and walls thinner than a pixel fade rather than vanish. */
const FILLED = { magFilter: "nearest", minFilter: "linear", autoGenerateMipmaps: true } as const;

/** `thickness` is the share of a cell that is filled, from its top. */
export function plainStyle(color: Color, thickness: number): Style {
  return { patchSize: 256, createPatch: (area) => createPatch(area, color, thickness) };
}

function createPatch({ width, height }: Area, color: Color, thickness: number): Patch {
  const pixels = new Int32Array(width * height);
  const geometry = thickness < 1 ? strips(width, height, thickness) : undefined;
  const filters = geometry ? ({ scaleMode: "nearest" } as const) : FILLED;
  const source = new BufferImageSource({ resource: new Uint8Array(pixels.buffer), width, height, ...filters });
  const texture = new Texture({ source });
  const look = { texture, tint: color.toNumber(), alpha: color.alpha };
  const view = geometry ? new Mesh({ ...look, geometry }) : new Sprite(look);
  return {
    view,
    paint(marks): void {
      for (let at = 0; at < marks.length; at++) pixels[at] = marks[at] * WHITE;
      source.update();
    },
    destroy(): void {
      if (!view.destroyed) view.destroy();
      texture.destroy(true);
      geometry?.destroy(true);
    },
  };
}

/** Squeezes each row of the texture into a strip along the top of its cells. */
function strips(width: number, height: number, thickness: number): MeshGeometry {
  return quads(
    Array.from({ length: height }, (_, row) => {
      const v = (row + 0.5) / height;
      return { at: [0, row, width, row + thickness], uv: [0, v, 1, v] };
    }),
  );
}
