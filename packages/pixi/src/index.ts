/**
 * Drawing, sound and input, with PixiJS.
 *
 * @module carom/pixi
 */

export { type Camera, type CameraOptions, createCamera } from "./camera/camera.ts";
export { createEffects, type Effects, type EffectsOptions } from "./effects/effects.ts";
export type { Burst } from "./effects/sparks.ts";
export * from "./input/index.ts";
export { createInspector, type Inspector, type InspectorOptions } from "./inspector/inspector.ts";
export { type DrawLevelOptions, type DrawnLevel, drawLevel } from "./level/draw-level.ts";
export { type Loop, type LoopOptions, startLoop } from "./loop.ts";
export { type ReplayViewer, type ReplayViewerOptions, showReplay } from "./replay/viewer.ts";
export type { OnlineModule, OnlineParty, RunOptions, Sampler, Seat, Viewpoint } from "./run/options.ts";
export { type RunningGame, runGame } from "./run/run-game.ts";
export { loadSheet, type Sheet, type SheetOptions } from "./sheets/load-sheet.ts";
export { type Cue, cue } from "./sound/cue.ts";
export type { Sound, SoundName, Synth } from "./sound/sounds.ts";
export { createSpeaker, type Speaker, type SpeakerOptions } from "./sound/speaker.ts";
export type { PlayOptions } from "./sound/voice.ts";
export { bindSprites, type SpriteOptions, type Sprites } from "./sprites/bind-sprites.ts";
export type { SpriteBinding } from "./sprites/binding.ts";
export { createStage, type Stage, type StageOptions } from "./stage.ts";
export type { Textures } from "./textures.ts";
export { drawWalls, type WallOptions, type Walls } from "./walls/draw-walls.ts";
