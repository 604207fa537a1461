import { Text } from "pixi.js";
import { PALETTE } from "./palette.ts";

const FONT = '"Avenir Next", Avenir, "Segoe UI", Roboto, "Liberation Sans", sans-serif';

/** Centred words, to be tinted, that can be read over anything. `size` is their height in the scene's units. */
export function lettering(text: string, size: number): Text {
  const stroke = { color: PALETTE.night, width: size / 5, join: "round" } as const;
  return new Text({
    text,
    anchor: 0.5,
    resolution: 2,
    style: { fontFamily: FONT, fontSize: size, fontWeight: "800", fill: "white", align: "center", stroke },
  });
}
