/**
 * Property tests, with fast-check.
 *
 * @module carom/testing
 */

export { type InputSequenceOptions, inputSequence } from "./arbitraries/input-sequence.ts";
export { type CircleOptions, circle, circlePair, type SceneOptions, scene } from "./arbitraries/scenes.ts";
export type { ShapeOptions, ShapeSceneOptions } from "./arbitraries/shape-options.ts";
export { shape, shapePair, shapeScene } from "./arbitraries/shapes.ts";
export { type VelocityOptions, velocity } from "./arbitraries/velocity.ts";
export { CheckFailure } from "./check-failure.ts";
export type { CheckOptions } from "./check-options.ts";
export {
  type BroadPhaseCheckOptions,
  checkBroadPhase,
  checkTouch,
  type IndexPair,
  type TouchCheckOptions,
} from "./collisions/laws.ts";
export { bruteForcePairs, type SceneCircle, type SceneShape, type ShapeKind, toArrays } from "./collisions/oracle.ts";
export { sceneGame } from "./collisions/scene-game.ts";
export type { Coverage } from "./explore/coverage.ts";
export { type Exploration, type ExploreOptions, explore, type SearchOptions } from "./explore/explore.ts";
export { checkGame, type GameCheckOptions } from "./game/check-game.ts";
export type { Invariant, TickInfo } from "./game/trial.ts";
export { checkOnline, type OnlineCheckOptions } from "./online/check-online.ts";
export { physicsInvariants } from "./physics/invariants.ts";
export type { PhysicsInvariantOptions } from "./physics/solids.ts";
