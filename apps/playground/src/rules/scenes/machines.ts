// Scenes with motors, belts and driven bodies.
import {
  attach,
  columns,
  cos,
  Joint,
  NONE,
  type Point,
  Position,
  queryCircle,
  RevoluteJoint,
  randomInt,
  select,
  sin,
  teleport,
  Velocity,
  WheelJoint,
  type World,
} from "carom";
import { at, ball, box, chain, FLOOR, fixed, hinge, Loose, loose, points, polygon, type Scene } from "../parts.ts";

export const car: Scene = {
  hint: "Motors and springs on a chain of segments. It turns back at each end.",
  build(world): void {
    const hills = Array.from({ length: 81 }, (_, i) => at(10 * i, 430 - 30 * cos(i / 6.4) + 4 * sin(i / 1.3)));
    fixed(world, at(0, 0), chain(world, hills));
    const outline = points(-55, 10, -55, -8, -32, -12, -20, -32, 14, -32, 30, -12, 55, -6, 55, 10);
    const chassis = loose(world, at(90, 350), polygon(world, outline), { colour: 1, density: 0.6, friction: 0.2 });
    for (const axle of points(54, 372, 126, 372)) {
      const wheel = loose(world, axle, ball(17), { friction: 1.2 });
      hinge(
        world,
        wheel,
        chassis,
        axle,
        WheelJoint({ period: 12, lower: -10, upper: 8, motorSpeed: 0.18, maxTorque: 12 }),
      );
    }
  },
  rule(world): void {
    const { motorSpeed } = columns(world, WheelJoint);
    for (const axle of select(world, WheelJoint)) {
      const x = columns(world, Position).x[columns(world, Joint).b[axle]];
      if (x < 130 || x > 670) motorSpeed[axle] = x < 130 ? 0.18 : -0.18;
    }
  },
};

export const flippers: Scene = {
  hint: "Motors with limits flip at any ball that comes near. Throw one at the thin wall, as hard as you can.",
  build(world): void {
    const arch = Array.from({ length: 25 }, (_, i) =>
      at(400 - 260 * cos((Math.PI * i) / 24), 190 - 170 * sin((Math.PI * i) / 24)),
    );
    fixed(world, at(0, 0), chain(world, [at(276, 484), at(140, 400), ...arch, at(660, 400), at(524, 484)]));
    for (const place of points(310, 190, 490, 190, 400, 290)) fixed(world, place, ball(26), { restitution: 1 });
    for (const side of [-1, 1]) {
      const flipper = loose(world, at(400 + 68 * side, 496), box(88, 0, 9), { colour: 1, density: 4, friction: 0 });
      hinge(
        world,
        flipper,
        NONE,
        at(400 + 112 * side, 496),
        RevoluteJoint({ lower: -0.5, upper: 0.5, maxTorque: 6000 }),
      );
    }
    for (let i = 0; i < 5; i++)
      loose(world, at(255 + 70 * i, 100), ball(12), { colour: 3, restitution: 0.3, friction: 0 });
  },
  rule(world): void {
    const { a: flipper, bx, by } = columns(world, Joint);
    for (const pivot of select(world, RevoluteJoint)) {
      const side = Math.sign(bx[pivot] - 400);
      const near = queryCircle(world, { x: bx[pivot] - 55 * side, y: by[pivot], radius: 30 }, { only: Loose });
      const isUp = near.some((body) => body !== flipper[pivot]);
      columns(world, RevoluteJoint).motorSpeed[pivot] = side * (isUp ? 0.25 : -0.12);
    }
    recycle(world, () => at(randomInt(world, 300, 500), 70));
  },
};

export const tumbler: Scene = {
  hint: "250 bodies in a driven drum. They never get to sleep.",
  build(world): void {
    const drum = Array.from({ length: 12 }, (_, i) => {
      const [angle, radius] = [(Math.PI * i) / 6, i % 2 ? 225 : 290];
      return at(radius * cos(angle), radius * sin(angle));
    });
    fixed(world, at(400, 300), chain(world, drum, true), { spin: 0.01 });
    const forms = [box(16, 16), ball(8), box(8, 0, 5), polygon(world, points(-9, 7, 9, 7, 0, -9))];
    for (let i = 0; i < 250; i++) {
      loose(world, at(258 + 19 * (i % 16), 158 + 19 * (i >> 4)), forms[(i + (i >> 4)) % 4], {
        colour: i % 5,
        friction: 0.3,
      });
    }
  },
};

export const conveyors: Scene = {
  hint: "Belts carry parcels by friction alone. What reaches the floor starts again.",
  build(world): void {
    for (let i = 0; i < 3; i++) {
      const [x, y, way] = [i % 2 ? 470 : 330, 170 + 140 * i, i % 2 ? -1 : 1];
      fixed(world, at(x, y), box(500, 0, 10), { surfaceSpeed: 1.6 * way, friction: 0.8 });
      for (let k = 0; k < 7; k++)
        loose(world, at(x - 210 + 70 * k, y - 40), box(24 + 8 * (k % 3), 20 + 10 * (k % 2)), { colour: k + i });
    }
  },
  rule: (world) => recycle(world, () => at(randomInt(world, 110, 200), 40)),
};

/** Drops from above a body that is near the floor, if there is room for it there. */
function recycle(world: World, placeOf: () => Point): void {
  const { y } = columns(world, Position);
  const fallen = select(world, Loose).find((body) => y[body] > FLOOR - 25);
  if (fallen === undefined) return;
  const place = placeOf();
  if (queryCircle(world, { ...place, radius: 26 }).length > 0) return;
  teleport(world, fallen, place);
  attach(world, fallen, Velocity({ x: 0, y: 0 }));
}
