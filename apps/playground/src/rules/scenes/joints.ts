// Scenes that hang, swing and break.
import {
  cos,
  DistanceJoint,
  type Entity,
  jointAt,
  NONE,
  type Point,
  RevoluteJoint,
  sin,
  spawn,
  WeldJoint,
  type World,
} from "carom";
import { at, ball, box, FLOOR, fixed, hinge, loose, type Scene } from "../parts.ts";

export const wrecker: Scene = {
  hint: "A ball on a chain of hinges, 100 times as heavy as a link. Swing it again.",
  build(world): void {
    const [links, angle] = [16, Math.PI - 0.25];
    const along = (distance: number): Point => at(430 + distance * cos(angle), 130 + distance * sin(angle));
    let above = NONE;
    for (let i = 0; i < links; i++) {
      const link = loose(world, along(22 * i + 11), box(16, 0, 4), { angle, colour: 3, density: 1.2 });
      hinge(world, link, above, along(22 * i));
      above = link;
    }
    hinge(
      world,
      loose(world, along(22 * links + 36), ball(36), { density: 5.66, colour: 1 }),
      above,
      along(22 * links),
    );
    for (let row = 0; row < 12; row++) {
      for (let i = 0; i < 4; i++)
        loose(world, at(520 + 37 * i, FLOOR - 13 - 26 * row), box(36, 26), {
          colour: 2 * ((row + i) % 2),
          density: 0.4,
        });
    }
  },
};

export const bridge: Scene = {
  hint: "Planks on hinges, under a load. Pull the middle down and let go.",
  build(world): void {
    for (const x of [40, 760]) fixed(world, at(x, 460), box(80, 280));
    let before = NONE;
    for (let i = 0; i < 20; i++) {
      const plank = loose(world, at(96 + 32 * i, 320), box(22, 0, 5), { density: 2 });
      hinge(world, plank, before, at(80 + 32 * i, 320));
      before = plank;
    }
    hinge(world, before, NONE, at(720, 320));
    for (let i = 0; i < 14; i++) {
      loose(world, at(250 + 50 * (i % 7), 90 + 70 * (i % 2)), i % 3 ? box(32, 32) : ball(18), {
        colour: 1 + (i % 4),
        angle: i,
        density: 0.5,
      });
    }
  },
};

export const cradle: Scene = {
  hint: "Momentum passes through five balls on ropes. Try lifting one from each end.",
  build(world): void {
    const [top, length] = [110, 300];
    fixed(world, at(400, top - 6), box(340, 0, 6));
    for (let i = 0; i < 5; i++) {
      const [hook, swing] = [at(278 + 61 * i, top), i === 0 ? -0.85 : 0];
      const place = at(hook.x + length * sin(swing), top + length * cos(swing));
      const bob = loose(world, place, ball(30), { restitution: 1, friction: 0, colour: i });
      spawn(world, jointAt(world, bob, NONE, place, hook), DistanceJoint({ max: length }));
    }
  },
};

export const ragdolls: Scene = {
  hint: "Ten bodies each, on hinges with limits and a little friction. Pick one up by a foot.",
  build(world): void {
    for (let i = 0; i < 9; i++) fixed(world, at(100 + 75 * i, 320 + 90 * (i % 2)), ball(10));
    for (let i = 0; i < 10; i++) ragdoll(world, 90 + 67 * i, 45 + 110 * (i % 2), i);
  },
};

/** (x, y) is its neck. */
function ragdoll(world: World, x: number, y: number, colour: number): void {
  const join = (a: Entity, b: Entity, pin: Point, limit: number): Entity => {
    hinge(world, a, b, pin, RevoluteJoint({ lower: -limit, upper: limit, maxTorque: 0.15 }));
    return a;
  };
  const limb = (from: Entity, across: number, down: number, length: number, limit: number): Entity =>
    join(
      loose(world, at(x + across, y + down + length / 2), box(0, length - 6, 5), { colour }),
      from,
      at(x + across, y + down),
      limit,
    );
  const trunk = loose(world, at(x, y + 22), box(10, 30, 7), { colour });
  join(loose(world, at(x, y - 12), ball(12), { colour }), trunk, at(x, y), 0.6);
  for (const side of [-1, 1]) {
    limb(limb(trunk, 17 * side, 4, 20, 2.8), 17 * side, 24, 20, 1.8);
    limb(limb(trunk, 6 * side, 44, 26, 1.2), 6 * side, 70, 26, 1.4);
  }
}

export const breaking: Scene = {
  hint: "Welded beams that snap under too great a force. Scrub back to find the first to go.",
  build(world): void {
    for (const y of [250, 360, 470]) {
      const weld = (a: Entity, b: Entity, x: number): Entity =>
        spawn(world, jointAt(world, a, b, at(x, y), undefined, { breakForce: y / 12 }), WeldJoint);
      let before = NONE;
      for (let i = 0; i < 10; i++) {
        const piece = loose(world, at(220 + 40 * i, y), box(40, 16), { colour: 2 + (y % 3) });
        weld(piece, before, 200 + 40 * i);
        before = piece;
      }
      weld(before, NONE, 600);
      for (const x of [180, 620]) fixed(world, at(x, y), box(36, 40));
    }
    loose(world, at(385, 50), ball(34), { density: 4, colour: 1 });
  },
};
