import { type Body, Circle, System } from "check2d";
import type { Circles } from "../scenes/scene.ts";
import { type Contender, PairList, type Tick } from "./contender.ts";

/** A group is 16 bits of category, then 16 of mask. */
const [TARGET, BULLET] = [0x1_0002, 0x2_0001];

/** It also works out each overlap. Loading its tree in bulk is several times quicker than moving bodies in it. */
export const check2d: Contender = {
  name: "check2d",
  engine: true,
  prepare({ x, y, radius, targets }: Circles): Tick {
    const system = new System();
    const bodies = Array.from(x, (_, index) => {
      const group = targets === undefined ? {} : { group: index < targets ? TARGET : BULLET };
      return Object.assign(new Circle({ x: x[index], y: y[index] }, radius[index], group), { index });
    });
    const [indexed, askers] =
      targets === undefined ? [bodies, bodies] : [bodies.slice(0, targets), bodies.slice(targets)];
    const pairs = new PairList();
    return () => {
      for (const body of bodies) {
        body.pos.x = x[body.index];
        body.pos.y = y[body.index];
        body.bbox = body.getAABBAsBBox();
        ({ minX: body.minX, minY: body.minY, maxX: body.maxX, maxY: body.maxY } = body.bbox);
      }
      system.clear();
      system.load(indexed);
      pairs.length = 0;
      for (const body of askers) {
        for (const other of system.search(body) as (Body & { index: number })[]) {
          if (other.index < body.index && system.checkCollision(body, other)) pairs.push(other.index, body.index);
        }
      }
      return pairs;
    };
  },
};
