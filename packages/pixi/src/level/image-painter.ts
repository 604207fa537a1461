import type { ImageLayer } from "carom/levels";
import { scaling, sequence, shift } from "../../../levels/src/internal.ts";
import type { Painter } from "./painting.ts";
import { quadOf } from "./quad-mesh.ts";
import type { Studio } from "./tile-art.ts";

/** One quad, however often the image repeats in it. */
export function imagePainter(
  { images }: Studio,
  { image, crop, scale, repeatX, repeatY, clip, offset }: ImageLayer,
): Painter {
  return (painting, area) => {
    const texture = images.textureOf(image);
    if (!texture) return;
    const whole = crop ?? { x: 0, y: 0, width: texture.width, height: texture.height };
    const [across, down] = (
      [
        ["x", "width", repeatX],
        ["y", "height", repeatY],
      ] as const
    ).map(([axis, side, repeats]) => {
      if (!repeats) return { at: 0, from: whole[axis], size: whole[side], slack: 0 };
      const at = Math.max(area[axis], clip ? clip[axis] - offset[axis] : area[axis]);
      const end = Math.min(
        area[axis] + area[side],
        clip ? clip[axis] + clip[side] - offset[axis] : Number.POSITIVE_INFINITY,
      );
      return { at, from: (at / scale[axis]) % whole[side], size: Math.max(end - at, 0) / scale[axis], slack: 1 };
    });
    const frame = { x: across.from, y: down.from, width: across.size, height: down.size };
    const limits = {
      x: frame.x - across.slack,
      y: frame.y - down.slack,
      width: frame.width + 2 * across.slack,
      height: frame.height + 2 * down.slack,
    };
    painting.add(quadOf(texture, frame, sequence(scaling(scale.x, scale.y), shift(across.at, down.at)), limits));
  };
}
