/**
 * The engine. It needs no browser.
 *
 * @module carom
 */

export { searchBackend } from "./broad-phase/backends.ts";
export type { CircleArrays, ShapeArrays } from "./collision/circle-arrays.ts";
export { type CollisionsOptions, collisions } from "./collision/collisions.ts";
export { contactsBegan, contactsEnded } from "./collision/contact-events.ts";
export type { Contact, ContactList } from "./collision/contact-list.ts";
export { contacts } from "./collision/contacts.ts";
export { type FirstHitsOptions, firstHits } from "./collision/first-hits.ts";
export { createPairFinder, type PairFinder, type PairFinderOptions } from "./collision/pair-finder.ts";
export { FormatError, type FormatFault } from "./format/format-error.ts";
export type { Bounds } from "./geometry/bounds.ts";
export { type Circle, circlesTouch, type MovingCircle, timeOfTouch } from "./geometry/circles.ts";
export type { Cell, Grid } from "./geometry/grid.ts";
export type { Penetration } from "./geometry/penetration.ts";
export { type MovingShape, penetration, type Shape, shapesTouch, timeOfImpact } from "./geometry/shapes.ts";
export { createGrid } from "./grid/create-grid.ts";
export { gridOf } from "./grid/grid-of.ts";
export type { GridOptions } from "./grid/grid-options.ts";
export { loadGrid } from "./grid/load-grid.ts";
export { type SolidWallsOptions, solidWalls, type WallHit } from "./grid/solid-walls.ts";
export { type DeathOptions, death } from "./health/death.ts";
export { Hazard, type HazardsOptions, hazards } from "./health/hazard.ts";
export { damage, Health, heal } from "./health/health.ts";
export { type ExpiryOptions, expiry, Lifetime } from "./health/lifetime.ts";
export type { ButtonSample, Control, DeclaredInput, InputOf } from "./input/controls.ts";
export { button, choice, point, stick } from "./input/declare.ts";
export type { Point } from "./math/point.ts";
export { exp, hypot, log, pow } from "./math/powers.ts";
export { atan, atan2, cos, sin } from "./math/trigonometry.ts";
export { AngularVelocity } from "./motion/angular-velocity.ts";
export { Child, followParents } from "./motion/child.ts";
export { type ConfineOptions, confine } from "./motion/confine.ts";
export { type CullOptions, cull } from "./motion/cull.ts";
export { type MovementOptions, movement } from "./motion/movement.ts";
export { Velocity } from "./motion/velocity.ts";
export { Wanderer, type WanderOptions, wander } from "./motion/wander.ts";
export { type ChaseOptions, Chaser, chase } from "./pathing/chase.ts";
export { findPath, type Path, type PathOptions } from "./pathing/find-path.ts";
export { Body } from "./physics/body.ts";
export { type BodyContact, bodyContacts } from "./physics/body-contacts.ts";
export { Character } from "./physics/character.ts";
export { applyImpulse } from "./physics/impulse.ts";
export { Joint, type JointOptions, jointAt } from "./physics/joints/joint.ts";
export {
  DistanceJoint,
  PrismaticJoint,
  RevoluteJoint,
  SpringJoint,
  WeldJoint,
  WheelJoint,
} from "./physics/joints/kinds.ts";
export { type JointBreak, JointBroke } from "./physics/joints/world-joints.ts";
export { dropThrough, OneWay } from "./physics/one-way.ts";
export { type PhysicsOptions, physics } from "./physics/physics.ts";
export { type SolidBodiesOptions, solidBodies } from "./physics/solid-bodies/solid-bodies.ts";
export { type CastOptions, castCircle, castRay, castRayAll, type Hit } from "./query/casts.ts";
export { type Nearest, type NearestOptions, queryNearest } from "./query/nearest.ts";
export { queryCircle, queryPoint, queryRectangle } from "./query/overlaps.ts";
export type { QueryOptions } from "./query/search.ts";
export { castShape, queryShape } from "./query/shape-queries.ts";
export { DivergenceError } from "./replay/divergence-error.ts";
export { createPlayback, type Playback } from "./replay/playback.ts";
export { playReplay } from "./replay/player.ts";
export { type Recording, type RecordOptions, record } from "./replay/record.ts";
export type { Replay } from "./replay/replay.ts";
export { decodeReplay, encodeReplay } from "./replay/replay-file.ts";
export { replayFromLink, replayToLink } from "./replay/replay-link.ts";
export { withFrozen } from "./replay/with-frozen.ts";
export { Box } from "./shape/box.ts";
export { Collider } from "./shape/collider.ts";
export { drawOffsets } from "./shape/draw-offsets.ts";
export { type ChainOptions, createChain, createPolygon, destroyPolygon, Polygon } from "./shape/polygon.ts";
export { Position, previousPositions, teleport } from "./shape/position.ts";
export { previousRotations, Rotation } from "./shape/rotation.ts";
export { shapeOf } from "./shape/shape-of.ts";
export { Static } from "./shape/static.ts";
export { type Checkpoint, checkpoint, type RewindOptions, rewind } from "./snapshot/checkpoint.ts";
export { checksum } from "./snapshot/checksum.ts";
export { diffWorlds } from "./snapshot/diff.ts";
export { restore } from "./snapshot/restore.ts";
export { snapshot } from "./snapshot/snapshot.ts";
export { columns, read } from "./world/columns.ts";
export {
  type AnyComponent,
  type Columns,
  type Component,
  component,
  type Fields,
  type Part,
  type Values,
} from "./world/component.ts";
export { createWorld, type WorldOptions } from "./world/create-world.ts";
export type { Difference } from "./world/difference.ts";
export { attach, despawn, detach, has, isAlive, spawn } from "./world/entities.ts";
export { type Entity, NONE } from "./world/entity.ts";
export { type EventType, emit, emitted, event, listen } from "./world/events.ts";
export type { EnumField } from "./world/field.ts";
export { anyOf, type Filter, not, type Term } from "./world/filter.ts";
export type { FrozenGame } from "./world/frozen-game.ts";
export {
  type DeepReadonly,
  defineGame,
  type Game,
  type GameDefinition,
  type ReadonlyWorld,
  type SavedWorld,
  type System,
  type World,
} from "./world/game.ts";
export { oneOf } from "./world/one-of.ts";
export { random, randomInt, randomPick } from "./world/random.ts";
export { ENGINE_REVISION } from "./world/revision.ts";
export { isSeatTaken } from "./world/seats.ts";
export { count, select } from "./world/select.ts";
export { step, watchSystems, when } from "./world/step.ts";
export type { SystemWatcher } from "./world/store.ts";
export { type Tracker, type TrackOptions, track } from "./world/tracker.ts";
export { update } from "./world/update.ts";
