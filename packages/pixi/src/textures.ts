import { CanvasSource, Color, type ColorSource, Texture } from "pixi.js";

/** Plain shapes, sized in the scene's units. Each is painted once and shared, and freed with the stage. */
export interface Textures {
  circle(radius: number, color: ColorSource): Texture;
  rectangle(width: number, height: number, color: ColorSource): Texture;
}

/** Shapes are sharp until the scene is drawn this many pixels across. */
const SHARP_SCENE_PIXELS = 2400;
const MAX_TEXTURE_PIXELS = 2048;

type Paint = (context: CanvasRenderingContext2D, width: number, height: number) => void;

/** Shapes are painted on 2D canvases, not by the GPU, so that they outlive a lost WebGL context. */
export class ShapeTextures implements Textures {
  readonly #pixelsPerUnit: number;
  readonly #made = new Map<string, Texture>();

  constructor(sceneSize: number) {
    this.#pixelsPerUnit = SHARP_SCENE_PIXELS / sceneSize;
  }

  circle(radius: number, color: ColorSource): Texture {
    return this.#shape("circle", 2 * radius, 2 * radius, color, (context, size) => {
      context.arc(size / 2, size / 2, size / 2, 0, 2 * Math.PI);
    });
  }

  rectangle(width: number, height: number, color: ColorSource): Texture {
    return this.#shape("rectangle", width, height, color, (context, ...size) => context.rect(0, 0, ...size));
  }

  destroy(): void {
    for (const texture of this.#made.values()) texture.destroy(true);
    this.#made.clear();
  }

  #shape(kind: string, width: number, height: number, color: ColorSource, trace: Paint): Texture {
    const fill = new Color(color).toRgbaString();
    const key = `${kind} ${width} ${height} ${fill}`;
    const known = this.#made.get(key);
    if (known) return known;
    if (![width, height].every((size) => Number.isFinite(size) && size > 0)) {
      throw new RangeError(`textures.${kind}: expected a finite size above 0, got ${width} × ${height}.`);
    }

    const longer = Math.max(width, height);
    const resolution = Math.min(Math.ceil(longer * this.#pixelsPerUnit), MAX_TEXTURE_PIXELS) / longer;
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(Math.round(width * resolution), 1);
    canvas.height = Math.max(Math.round(height * resolution), 1);
    const source = new CanvasSource({ resource: canvas, resolution, autoGenerateMipmaps: true });
    const context = source.context2D;
    context.fillStyle = fill;
    trace(context, canvas.width, canvas.height);
    context.fill();

    const texture = new Texture({ source });
    this.#made.set(key, texture);
    return texture;
  }
}
