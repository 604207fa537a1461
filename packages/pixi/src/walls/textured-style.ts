// Cells that each show a texture, as a mesh. Neighbours share their corners exactly, so no seam can open between them.
import { Container, Mesh, type MeshGeometry, type Texture } from "pixi.js";
import { destroyAll } from "../destroy-all.ts";
import type { Area, Patch, Style } from "./patch.ts";
import { quads } from "./quads.ts";

/** In texels. It keeps a cell's edge from sampling the next frame of a sprite sheet. */
const INSET = 0.02;

export function texturedStyle(texture: Texture): Style {
  return { patchSize: 32, createPatch: (area) => createPatch(area, texture) };
}

function createPatch({ width }: Area, texture: Texture): Patch {
  const view = new Container();
  let geometry: MeshGeometry | undefined;
  return {
    view,
    paint(marks): void {
      view.children[0]?.destroy();
      geometry?.destroy(true);
      const { resolution } = texture.source;
      const [u, v] = [texture.width, texture.height].map((size) => INSET / (size * resolution));
      const cells = [...marks.keys()].filter((at) => marks[at] === 1);
      geometry = quads(
        cells.map((at) => {
          const [x, y] = [at % width, Math.floor(at / width)];
          return { at: [x, y, x + 1, y + 1], uv: [u, v, 1 - u, 1 - v] };
        }),
      );
      view.addChild(new Mesh({ geometry, texture }));
    },
    destroy(): void {
      destroyAll(view);
      geometry?.destroy(true);
    },
  };
}
