import { columns, type Entity, has, type Joint, NONE, type Point, Rotation, select, type World } from "carom";

/** The two anchors of each joint that holds one of these bodies, in the world. `placeOf` says where a body is drawn. */
export function anchorsOf(world: World, bodies: ReadonlySet<Entity>, placeOf: (body: Entity) => Point): Point[][] {
  const { components } = world.game;
  // By name, because importing it would bring the joints' code to a game that has none.
  const joint = components.find(({ name }) => name === "Joint") as typeof Joint | undefined;
  // A game may have a component of its own by that name.
  if (!joint || !["a", "b", "ax", "ay", "bx", "by"].every((field) => field in columns(world, joint))) return [];
  const turns = components.includes(Rotation);

  function anchor(body: Entity, x: number, y: number): Point {
    if (body === NONE) return { x, y };
    const angle = turns && has(world, body, Rotation) ? columns(world, Rotation).angle[body] : 0;
    const [place, cosine, sine] = [placeOf(body), Math.cos(angle), Math.sin(angle)];
    return { x: place.x + x * cosine - y * sine, y: place.y + x * sine + y * cosine };
  }

  const { a, b, ax, ay, bx, by } = columns(world, joint);
  return select(world, joint)
    .filter((e) => bodies.has(a[e]) || bodies.has(b[e]))
    .map((e) => [anchor(a[e], ax[e], ay[e]), anchor(b[e], bx[e], by[e])])
    .filter(([from, to]) => Number.isFinite(from.x + from.y + to.x + to.y));
}
