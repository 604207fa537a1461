import type { SceneRecipe } from "./scene.ts";
import { blobs, drifting, flying, logUniform, meanSquareOfLogUniform, sideFor } from "./shapes.ts";

const TARGET_SHARE = 0.2;

function bulletsAndTargets(bulletSpeed?: number): SceneRecipe["bodies"] {
  return (count, next) => {
    const side = sideFor(count, TARGET_SHARE * 100 + (1 - TARGET_SHARE) * 9);
    return (index) => {
      const [x, y] = [next() * side, next() * side];
      if (index < count * TARGET_SHARE) return drifting(next, x, y, 10);
      return bulletSpeed === undefined ? drifting(next, x, y, 3) : flying(next, x, y, 3, bulletSpeed);
    };
  };
}

/** The layouts that games usually have. */
export const STANDARD_SCENES: readonly SceneRecipe[] = [
  {
    name: "uniform",
    description: "radius 5, covering 20% of a square",
    bodies: (count, next) => () => drifting(next, next() * sideFor(count, 25), next() * sideFor(count, 25), 5),
  },
  {
    name: "clustered",
    description: "the same square; bell-shaped blobs of 1,000 with σ = 70",
    bodies: (count, next) => {
      const place = blobs(next, count / 1000, sideFor(count, 25), 70);
      return () => drifting(next, ...place(), 5);
    },
  },
  {
    name: "mixed",
    description: "radii log-uniform from 1 to 100, covering 20%",
    bodies: (count, next) => {
      const side = sideFor(count, meanSquareOfLogUniform(1, 100));
      return () => drifting(next, next() * side, next() * side, logUniform(next, 1, 100));
    },
  },
  {
    name: "sparse",
    description: "radius 5; blobs of 100 with σ = 50, in a world 1e9 wide",
    bodies: (count, next) => {
      const place = blobs(next, count / 100, 1e9, 50);
      return () => drifting(next, ...place(), 5);
    },
  },
  {
    name: "layers",
    description: "80% bullets of radius 3 that meet only the 20% of radius 10",
    targetShare: TARGET_SHARE,
    bodies: bulletsAndTargets(),
  },
  {
    name: "giants",
    description: "uniform, with one circle in 1,000 of radius 500",
    bodies: (count, next) => (index) =>
      drifting(next, next() * sideFor(count, 25), next() * sideFor(count, 25), index % 1000 === 0 ? 500 : 5),
  },
  {
    name: "fast",
    description: "layers, swept, with the bullets moving 100 a tick",
    swept: true,
    targetShare: TARGET_SHARE,
    bodies: bulletsAndTargets(100),
  },
];
