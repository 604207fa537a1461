export { createKeyboard, type KeyBindings, type Keyboard, type KeyboardSample } from "./keyboard.ts";
export { createPointer, type Pointer, type PointerSample } from "./pointer.ts";
