export { CLASSIC_SCENE, classicView } from "./classic.ts";
export { GIFT_NAMES } from "./gift-names.ts";
export { hordeView } from "./horde.ts";
export { HORDE_SCENE } from "./lookout.ts";
export { TEAM } from "./team.ts";
export { togetherView } from "./together.ts";
export { offerInWords, UPGRADE_WORDS } from "./upgrade-words.ts";
