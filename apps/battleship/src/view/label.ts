import { PALETTE } from "@carom/shell/look";
import { type PointData, Text, TextStyle } from "pixi.js";

/** Labels are drawn this many times too large, so that they stay sharp on any screen. */
const SHARPNESS = 4;
const FONT = "Avenir Next, Segoe UI, Roboto, Liberation Sans, sans-serif";

/** By font size. Pixi keeps measurements for each style object, so a new one for every label would fill its cache. */
const styles = new Map<number, TextStyle>();

export function label(text: string, { x, y }: PointData, fontSize: number, anchor: PointData | number = 0.5): Text {
  const style = styles.get(fontSize) ?? new TextStyle({ fill: PALETTE.muted, fontFamily: FONT, fontSize });
  styles.set(fontSize, style);
  return new Text({ text, style, x, y, anchor, resolution: SHARPNESS, autoGenerateMipmaps: true });
}
