// Box2D's character mover is a capsule that is in no world. Its manual's loop gathers the planes that it touches,
// solves them for a move, and casts that move.
import { b2 } from "../../box2d.ts";
import type { Outline } from "../scenes/outline.ts";
import { UNITS_IN_A_METRE } from "../scenes/scene.ts";
import type { Controller } from "./drive.ts";

type Plane = InstanceType<typeof b2.b2Plane>;
type CollisionPlane = InstanceType<typeof b2.b2CollisionPlane>;

const METRES = 1 / UNITS_IN_A_METRE;
const MAX_ROUNDS = 5;
const MAX_PLANES = 8;
/** In metres. A round that moves less is the last. */
const TOLERANCE = 0.01;
const RIGID = 3e38;

export function box2dMover(
  world: ReturnType<typeof b2.b2CreateWorld>,
  { radius, height }: Outline,
): { move: Controller; free(): void } {
  const [capsule, filter, wanted] = [new b2.b2Capsule(), b2.b2DefaultQueryFilter(), new b2.b2Vec2(0, 0)];
  const { center1: head, center2: foot } = capsule;
  const half = (height / 2) * METRES;
  capsule.radius = radius * METRES;
  const pool = Array.from({ length: MAX_PLANES }, () =>
    Object.assign(new b2.b2CollisionPlane(), { pushLimit: RIGID, push: 0, clipVelocity: true }),
  );
  const planes: CollisionPlane[] = [];
  let isGrounded = false;

  function gather(_: unknown, { plane }: { plane: Plane }): boolean {
    isGrounded ||= plane.normal.y < -Math.SQRT1_2;
    pool[planes.length].plane = plane;
    plane.delete();
    return planes.push(pool[planes.length]) < MAX_PLANES;
  }

  const move: Controller = (places, index, dx, dy) => {
    let [x, y] = [places.x[index] * METRES, places.y[index] * METRES];
    const [toX, toY] = [x + dx * METRES, y + dy * METRES];
    for (let round = 0; round < MAX_ROUNDS; round++) {
      head.Set(x, y - half);
      foot.Set(x, y + half);
      planes.length = 0;
      isGrounded = false;
      b2.b2World_CollideMover(world, capsule, filter, gather);
      wanted.Set(toX - x, toY - y);
      const solved = b2.b2SolvePlanes(wanted, planes);
      const { translation } = solved;
      const share = b2.b2World_CastMover(world, capsule, translation, filter);
      const [stepX, stepY] = [share * translation.x, share * translation.y];
      solved.delete();
      x += stepX;
      y += stepY;
      // With nothing in the way, another round would find no more to do.
      if (Math.hypot(stepX, stepY) < TOLERANCE || (share === 1 && planes.length === 0)) break;
    }
    places.x[index] = x / METRES;
    places.y[index] = y / METRES;
    return isGrounded;
  };

  function free(): void {
    for (const handle of [capsule, filter, wanted, ...pool]) handle.delete();
  }
  return { move, free };
}
