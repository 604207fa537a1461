export { CLASSIC_SCENE, classicView } from "./classic.ts";
export { GIFT_NAMES } from "./gift-names.ts";
export { HORDE_SCENE, hordeView } from "./horde.ts";
export { TEAM } from "./team.ts";
export { togetherView } from "./together.ts";
