import Matter from "matter-js";
import type { Circles } from "../scenes/scene.ts";
import { type Contender, PairList, type Tick } from "./contender.ts";

/** Its detector alone, with no solver. Its circles are polygons. */
export const matter: Contender = {
  name: "matter-js",
  engine: true,
  prepare({ x, y, radius, targets }: Circles): Tick {
    const bodies = Array.from(x, (_, index) => {
      const [category, mask] = targets === undefined ? [1, 1] : index < targets ? [1, 2] : [2, 1];
      return Matter.Bodies.circle(x[index], y[index], radius[index], {
        id: index,
        collisionFilter: { category, mask, group: 0 },
      });
    });
    const detector = Matter.Detector.create({ bodies: [...bodies] });
    const pairs = new PairList();
    return () => {
      for (const body of bodies) Matter.Body.setPosition(body, { x: x[body.id], y: y[body.id] });
      pairs.length = 0;
      for (const { bodyA, bodyB } of Matter.Detector.collisions(detector)) pairs.push(bodyA.id, bodyB.id);
      return pairs;
    };
  },
};
