import { cos, sin } from "carom";
import { at, ball, fixed, loose, points, polygon, type Scene } from "../parts.ts";

export const concave: Scene = {
  hint: "Stars, cups and crosses are one outline each. Hook one on another, or scoop up the balls.",
  build(world): void {
    const star = Array.from({ length: 10 }, (_, i) => {
      const [angle, radius] = [(Math.PI * i) / 5, i % 2 ? 16 : 38];
      return at(radius * sin(angle), -radius * cos(angle));
    });
    const cup = points(-32, -26, -22, -26, -22, 16, 22, 16, 22, -26, 32, -26, 32, 26, -32, 26);
    const cross = points(-7, -32, 7, -32, 7, -7, 32, -7, 32, 7, 7, 7, 7, 32, -7, 32, -7, 7, -32, 7, -32, -7, -7, -7);
    const forms = [star, cup, cross].map((outline) => polygon(world, outline));
    const bowl = points(-300, -170, -270, -170, -170, -30, 170, -30, 270, -170, 300, -170, 190, 0, -190, 0);
    fixed(world, at(400, 600), polygon(world, bowl));
    for (let i = 0; i < 21; i++) {
      loose(world, at(130 + 90 * (i % 7), 130 + 90 * Math.floor(i / 7)), forms[i % 3], { colour: i % 3, angle: i });
    }
    for (let i = 0; i < 24; i++) loose(world, at(170 + 20 * i, 30 + 20 * (i % 2)), ball(8), { colour: 3 });
  },
};
