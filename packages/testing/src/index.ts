export { bruteForcePairs, type SceneCircle, toArrays } from "./oracle.ts";
export { type SceneOptions, scene } from "./scenes.ts";
