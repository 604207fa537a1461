export { type Demo, showDemo } from "./demo.ts";
export { type Choice, type Controller, controllerFor, type Extras } from "./input/controller.ts";
export { PAD } from "./input/pad.ts";
export { type Checklist, defineMode, type Ending, type Mode, type Prompt, type Sounds, type Status } from "./mode.ts";
export { keepOffline } from "./offline.ts";
export { element, setText } from "./page/dom.ts";
export { picker } from "./page/fields.ts";
export { play } from "./play.ts";
export { capitalised, counted } from "./words.ts";
