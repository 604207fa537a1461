import {
  AngularVelocity,
  Body,
  Box,
  Collider,
  DistanceJoint,
  defineGame,
  type Game,
  Joint,
  Polygon,
  Position,
  physics,
  RevoluteJoint,
  Rotation,
  SpringJoint,
  Static,
  Velocity,
  WeldJoint,
  WheelJoint,
  type World,
} from "carom";
import { drag, Hand, type Input } from "./hand.ts";
import { GRAVITY, Loose, type Scene, SIZE } from "./parts.ts";
import { concave } from "./scenes/concave.ts";
import { breaking, bridge, cradle, ragdolls, wrecker } from "./scenes/joints.ts";
import { car, conveyors, flippers, tumbler } from "./scenes/machines.ts";
import { dominoes, pyramid, tower } from "./scenes/stacks.ts";

/** By name. The page opens with the first. */
export const SCENES: Readonly<Record<string, Scene>> = {
  wrecker,
  tower,
  pyramid,
  dominoes,
  car,
  flippers,
  bridge,
  cradle,
  tumbler,
  ragdolls,
  conveyors,
  concave,
  breaking,
};

/** Both the options and the state: which scene it is. */
export interface Setting {
  readonly scene: string;
}

export const playground: Game<Setting, Input, Setting> = defineGame({
  name: "playground",
  components: [
    ...[Position, Rotation, Velocity, AngularVelocity, Collider, Box, Polygon, Static, Body, Loose],
    ...[Joint, RevoluteJoint, DistanceJoint, SpringJoint, WheelJoint, WeldJoint, Hand],
  ],
  state: { scene: "" },
  setup(world: World<Setting>, { scene }: Setting): void {
    if (!Object.hasOwn(SCENES, scene)) throw new Error(`There is no scene “${scene}”.`);
    world.state = { scene };
    SCENES[scene].build(world);
  },
  systems: [drag, sceneRule, physics({ gravity: { y: GRAVITY }, bounds: { x: 0, y: 0, ...SIZE } })],
});

function sceneRule(world: World<Setting>): void {
  SCENES[world.state.scene].rule?.(world);
}
