// Objects that show a tile, a picture or a text. Plain outlines are only the editor's aids, and are not drawn.
import type { Bounds } from "carom";
import type { LevelObject, ObjectLayer, ObjectText } from "carom/levels";
import { CanvasTextMetrics, Container, Sprite, Text, TextStyle, Texture } from "pixi.js";
import {
  apply,
  boundsOf,
  cornersOf,
  frameOf,
  inObject,
  remembered,
  scaling,
  sequence,
  shift,
  tileOf,
} from "../../../levels/src/internal.ts";
import { destroyAll } from "../destroy-all.ts";
import { AreaIndex } from "./area-index.ts";
import type { Painter, Painting } from "./painting.ts";
import { quadOf } from "./quad-mesh.ts";
import { frameAt, type Studio, tileQuad, withAlpha } from "./tile-art.ts";

/** In pixels. */
const BUCKET = 512;
/** Texels to a pixel of the level, so that a text stays sharp under a zoom. */
const TEXT_RESOLUTION = 3;

/** Shapes include their layer's offset, so this paints in the level's coordinates. `owner` frees the texts. */
export function objectPainter(studio: Studio, layer: ObjectLayer, owner: Container): Painter {
  const objects = layer.objects.map((place) => studio.level.objects[place]);
  const index = new AreaIndex(objects.map(extentOf), BUCKET);
  const labelFor = remembered((object: LevelObject) => {
    const label = labelOf(object, object.text as ObjectText);
    owner.once("destroyed", () => destroyAll(label));
    return label;
  });
  return (painting, area) => {
    for (const place of index.within(area)) {
      const object = objects[place];
      if (studio.hide?.(object)) continue;
      if (object.text) painting.addChild(labelFor(object));
      else paintObject(painting, studio, object);
    }
  };
}

function extentOf({ visible, shape, tile, picture, text }: LevelObject): Bounds | undefined {
  if (!visible || !(tile || picture || text)) return undefined;
  // A tile may be flipped about its diagonal.
  const side = Math.max(shape.width ?? 0, shape.height ?? 0);
  const boxes = picture?.parts.map(({ to }) => to) ?? [{ x: -side / 2, y: -side / 2, width: side, height: side }];
  const frame = frameOf(shape);
  return boxes.length > 0 ? boundsOf(boxes.flatMap(cornersOf).map((corner) => apply(frame, corner))) : undefined;
}

function paintObject(painting: Painting, studio: Studio, { shape, tile, picture, opacity }: LevelObject): void {
  const color = withAlpha(0xffffff, opacity);
  if (tile) {
    const frame = frameAt(painting, studio, tileOf(studio.level.tilesets, tile.code));
    const quad = tileQuad(studio, frame, inObject(shape, tile.code, frame));
    if (quad) painting.add(quad, 0, 0, color);
  }
  const texture = studio.images.textureOf(picture?.image);
  if (!texture || !picture) return;
  for (const { from, to } of picture.parts) {
    const matrix = sequence(scaling(to.width / from.width, to.height / from.height), shift(to.x, to.y), frameOf(shape));
    painting.add(quadOf(texture, from, matrix), 0, 0, color);
  }
}

function labelOf(
  { shape, opacity }: LevelObject,
  { text, font, size, color, align, verticalAlign, ...flags }: ObjectText,
): Container {
  const { x, y, width = 0, height = 0, angle = 0 } = shape;
  const style = new TextStyle({
    fontFamily: [font, "sans-serif"],
    fontSize: size,
    fontWeight: flags.bold ? "bold" : "normal",
    fontStyle: flags.italic ? "italic" : "normal",
    fill: color,
    align,
    wordWrap: flags.wrap,
    wordWrapWidth: width,
    breakWords: true,
  });
  const metrics = CanvasTextMetrics.measureText(text, style);
  const leftOf = (length: number): number => (width - length) * { left: 0, justify: 0, center: 0.5, right: 1 }[align];
  const top = (height - metrics.height) * { top: 0, center: 0.5, bottom: 1 }[verticalAlign];
  const label = new Container({ x, y, rotation: angle, alpha: opacity, pivot: { x: width / 2, y: height / 2 } });
  label.addChild(new Text({ text, style, resolution: TEXT_RESOLUTION, x: leftOf(metrics.width), y: top }));
  // Pixi's text has no lines through it or under it. These are their distances below the baseline, in ems.
  for (const drop of [...(flags.underline ? [0.1] : []), ...(flags.strikeout ? [-0.3] : [])]) {
    for (const [line, length] of metrics.lineWidths.entries()) {
      const place = {
        x: leftOf(length),
        y: top + line * metrics.lineHeight + metrics.fontProperties.ascent + drop * size,
      };
      label.addChild(new Sprite({ texture: Texture.WHITE, tint: color, ...place, width: length, height: size / 14 }));
    }
  }
  return label;
}
