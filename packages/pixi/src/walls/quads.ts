import { MeshGeometry } from "pixi.js";

/** A rectangle by its edges: left, top, right and bottom. */
type Edges = readonly [number, number, number, number];

/** Rectangles, each showing a part of a texture. */
export function quads(list: readonly { readonly at: Edges; readonly uv: Edges }[]): MeshGeometry {
  const [positions, uvs] = [new Float32Array(8 * list.length), new Float32Array(8 * list.length)];
  const indices = new Uint32Array(6 * list.length);
  for (const [index, { at, uv }] of list.entries()) {
    const first = 4 * index;
    positions.set(cornersOf(at), 8 * index);
    uvs.set(cornersOf(uv), 8 * index);
    indices.set([first, first + 1, first + 2, first, first + 2, first + 3], 6 * index);
  }
  return new MeshGeometry({ positions, uvs, indices });
}

function cornersOf([left, top, right, bottom]: Edges): number[] {
  return [left, top, right, top, right, bottom, left, bottom];
}
