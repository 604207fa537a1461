export type { ButtonBinding, ChoiceBinding, ControlsOptions, StickBinding } from "./bindings.ts";
export { type Controls, type ControlsSample, createControls } from "./controls.ts";
export { controlsFor, type GameControls, type GameControlsOptions } from "./game-controls.ts";
export { createKeyboard, type KeyBindings, type Keyboard, type KeyboardSample } from "./keyboard.ts";
export { createPointer, type Pointer } from "./pointer.ts";
export type { PointerOptions } from "./pointer-space.ts";
export type { PointerSample } from "./pointer-track.ts";
export { createPointers, type Pointers } from "./pointers.ts";
