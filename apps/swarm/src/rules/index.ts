export { mirrorOf } from "./mirror.ts";
export { SCENES, type SceneName, SIZE } from "./scenes.ts";
export { type Circles, type PairList, type Search, Swarm } from "./swarm.ts";
