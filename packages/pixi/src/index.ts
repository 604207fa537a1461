/**
 * Drawing and input, with PixiJS.
 *
 * @module carom/pixi
 */

export * from "./input/index.ts";
export { createInspector, type Inspector, type InspectorOptions } from "./inspector/inspector.ts";
export { type Loop, type LoopOptions, startLoop } from "./loop.ts";
export { type ReplayViewer, type ReplayViewerOptions, showReplay } from "./replay/viewer.ts";
export { bindSprites, type SpriteBinding, type Sprites } from "./sprites/bind-sprites.ts";
export { createStage, type Stage, type StageOptions } from "./stage.ts";
export type { Textures } from "./textures.ts";
