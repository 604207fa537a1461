export { CLASSIC_SCENE, classicView } from "./classic.ts";
export { HORDE_SCENE, hordeView } from "./horde.ts";
