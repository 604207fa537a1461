import {
  Collider,
  collisions,
  columns,
  createWorld,
  defineGame,
  type Game,
  Position,
  type Replay,
  record,
  spawn,
  step,
  type World,
} from "carom";
import type { SceneCircle } from "./oracle.ts";

interface SceneState {
  circles: readonly SceneCircle[];
}

/** Shows a scene: in its one tick, circle i, which is entity i + 1, travels its path. The viewer knows this game. */
export const sceneGame: Game<SceneState, unknown, SceneState> = /* @__PURE__ */ defineGame({
  name: "carom/scene",
  tickRate: 0.5,
  components: [Position, Collider],
  state: { circles: [] } as SceneState,
  setup(world: World<SceneState>, { circles }: SceneState): void {
    world.state.circles = circles;
    for (const { x, y, fromX = x, fromY = y, radius, layer, mask } of circles) {
      spawn(world, Position({ x: fromX, y: fromY }), Collider({ radius, layer, mask }));
    }
  },
  systems: [
    (world) => {
      const position = columns(world, Position);
      for (const [index, { x, y }] of world.state.circles.entries()) {
        position.x[index + 1] = x;
        position.y[index + 1] = y;
      }
    },
    collisions({ swept: true }),
  ],
});

export function replayOfScene(circles: readonly SceneCircle[], note: string): Replay {
  const world = createWorld(sceneGame, { capacity: circles.length + 1, options: { circles } });
  const recording = record(world);
  step(world);
  return { ...recording.replay(), note: `${note}\nCircle 0 is shown as entity 1, and so on.` };
}
