import { PALETTE } from "@carom/shell/look";
import { type PointData, Text } from "pixi.js";

/** Labels are drawn this many times too large, so that they stay sharp on any screen. */
const SHARPNESS = 4;

export function label(text: string, { x, y }: PointData, fontSize: number, anchor: PointData | number = 0.5): Text {
  const style = {
    fill: PALETTE.muted,
    fontFamily: "Avenir Next, Segoe UI, Roboto, Liberation Sans, sans-serif",
    fontSize,
  };
  return new Text({ text, style, x, y, anchor, resolution: SHARPNESS, autoGenerateMipmaps: true });
}
