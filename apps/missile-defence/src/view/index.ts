export { CLASSIC_SCENE, classicView } from "./classic.ts";
export { SIEGE_SCENE, siegeView } from "./siege.ts";
export { crosshair } from "./siege-art.ts";
export { GIFT_NAMES } from "./siege-words.ts";
