/**
 * Drawing and input, with PixiJS.
 *
 * @module carom/pixi
 */

export { createInspector, type Inspector, type InspectorOptions } from "./inspector/inspector.ts";
export { createKeyboard, type KeyBindings, type Keyboard, type KeyboardSample } from "./keyboard.ts";
export { type Loop, type LoopOptions, startLoop } from "./loop.ts";
export { createPointer, type Pointer, type PointerSample } from "./pointer.ts";
export { type ReplayViewer, type ReplayViewerOptions, showReplay } from "./replay/viewer.ts";
export { bindSprites, type SpriteBinding, type Sprites } from "./sprites.ts";
export { createStage, type Stage, type StageOptions } from "./stage.ts";
export type { Textures } from "./textures.ts";
