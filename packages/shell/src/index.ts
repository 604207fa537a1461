export { type Choice, type Controller, type Extras, keyboardController } from "./controller.ts";
export { element, setText } from "./dom.ts";
export { picker } from "./fields.ts";
export { type Checklist, defineMode, type Ending, type Mode, type Prompt, type Status } from "./mode.ts";
export { play } from "./play.ts";
export { capitalised, counted } from "./words.ts";
