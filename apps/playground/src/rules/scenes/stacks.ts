// Scenes of contacts alone.
import { applyImpulse } from "carom";
import { at, ball, box, FLOOR, fixed, loose, type Scene } from "../parts.ts";

export const tower: Scene = {
  hint: "Two towers stand until you pull a block out.",
  build(world): void {
    for (let level = 0; level < 20; level++)
      loose(world, at(220, FLOOR - 13 - 26 * level), box(34, 26), { colour: level });
    for (let storey = 0; storey < 8; storey++) {
      const base = FLOOR - 62 * storey;
      for (const x of [480, 540, 600]) loose(world, at(x, base - 25), box(14, 50), { colour: storey });
      loose(world, at(540, base - 56), box(150, 12), { colour: storey });
    }
  },
};

export const pyramid: Scene = {
  hint: "210 boxes, and a heavy ball to throw at them. Watch the cost fall as they sleep.",
  build(world): void {
    for (let row = 0; row < 20; row++) {
      for (let i = 0; i < 20 - row; i++) {
        loose(world, at(210 + 13.5 * row + 27 * i, FLOOR - 13 - 26 * row), box(26, 26), { colour: row >> 2 });
      }
    }
    loose(world, at(80, FLOOR - 36), ball(36), { density: 6, colour: 1 });
  },
};

export const dominoes: Scene = {
  hint: "One nudge runs down three shelves. Scrub back to stand them up again.",
  build(world): void {
    for (const [shelf, top] of [190, 395, FLOOR].entries()) {
      // Every other shelf is mirrored, so that the run turns back.
      const across = (x: number): number => (shelf === 1 ? 800 - x : x);
      if (top < FLOOR) fixed(world, at(across(330), top + 5), box(660, 10));
      for (let i = 0; i < 14; i++) {
        const domino = loose(world, at(across(150 + 36 * i), top - 32), box(9, 64), {
          colour: shelf + 2,
          friction: 0.3,
        });
        if (shelf === 0 && i === 0) applyImpulse(world, domino, at(1.5, 0), at(150, top - 60));
      }
      if (top === FLOOR) continue;
      loose(world, at(across(650), top - 16), ball(16), { friction: 0.1 });
      fixed(world, at(across(745), top + 150), box(140, 0, 4), { angle: shelf === 1 ? 0.7 : -0.7 });
    }
  },
};
