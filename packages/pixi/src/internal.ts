// The parts of `runGame` that the arcade's shell is built on too. They are no part of the package's surface.
export { createButton, setText } from "./html.ts";
export { type Command, Menu, PAD } from "./menu/menu.ts";
export type { Card, Choice, Panel } from "./menu/panel.ts";
export { withSounds } from "./sound/with-sounds.ts";
