import type { SceneRecipe } from "./scene.ts";
import { blobs, drifting, flying, logUniform, meanSquareOfLogUniform, sideFor } from "./shapes.ts";

/** Layouts chosen to defeat one kind of search or another. */
export const AWKWARD_SCENES: readonly SceneRecipe[] = [
  {
    name: "column",
    description: "radius 5, on one vertical line",
    bodies: (count, next) => () => ({ x: 0, y: next() * count * 20, radius: 5, vy: next() }),
  },
  {
    name: "diagonal",
    description: "radius 5, on one line at 45°",
    bodies: (count, next) => () => {
      const [place, speed] = [next() * count * 14, next()];
      return { x: place, y: place, radius: 5, vx: speed, vy: speed };
    },
  },
  {
    name: "ring",
    description: "radius 5, on one great circle",
    bodies: (count, next) => () => {
      const angle = 2 * Math.PI * next();
      return drifting(next, 3 * count * Math.cos(angle), 3 * count * Math.sin(angle), 5);
    },
  },
  {
    name: "lattice",
    description: "radius 4, at rest on a square lattice 1,024 apart",
    bodies: (count) => {
      const columns = Math.ceil(Math.sqrt(count));
      return (index) => ({ x: (index % columns) * 1024, y: Math.floor(index / columns) * 1024, radius: 4 });
    },
  },
  {
    name: "points",
    description: "radius 0, on random whole-number coordinates",
    bodies: (count, next) => {
      const coordinate = (): number => Math.floor(next() * 2 * Math.sqrt(count));
      return () => ({ x: coordinate(), y: coordinate(), radius: 0 });
    },
  },
  {
    name: "minute",
    description: "uniform, shrunk a billion times, with one circle 1e12 away",
    bodies: (count, next) => {
      const side = sideFor(count, 25) * 1e-9;
      return (index) =>
        index === 0 ? { x: 1e12, y: -1e12, radius: 5e-9 } : drifting(next, next() * side, next() * side, 5e-9, 2e-9);
    },
  },
  {
    name: "unequal",
    description: "radii log-uniform from 1e-6 to 1e6, covering 20%",
    bodies: (count, next) => {
      const side = sideFor(count, meanSquareOfLogUniform(1e-6, 1e6));
      return () => drifting(next, next() * side, next() * side, logUniform(next, 1e-6, 1e6));
    },
  },
  {
    name: "spiral",
    description: "ever smaller and denser towards one point, over 18 orders of magnitude",
    bodies: (count, next) => () => {
      const distance = logUniform(next, 1e-9, 1e9);
      const angle = 2 * Math.PI * next();
      const radius = (4 * distance) / Math.sqrt(count);
      return drifting(next, distance * Math.cos(angle), distance * Math.sin(angle), radius, radius);
    },
  },
  {
    name: "planet",
    description: "uniform, just off the edge of one circle of radius 1e9",
    bodies: (count, next) => (index) =>
      index === 0
        ? { x: -7.0711e8, y: -7.0711e8, radius: 1e9 }
        : drifting(next, next() * sideFor(count, 25), next() * sideFor(count, 25), 5),
  },
  {
    name: "heap",
    description: "bullets on one spot, which meet only the 1% of targets round it",
    targetShare: 0.01,
    bodies: (count, next) => {
      const place = blobs(next, 1, 0, Math.sqrt(count) * 2);
      return (index) => (index < count * 0.01 ? drifting(next, ...place(), 10) : { x: 0, y: 0, radius: 3 });
    },
  },
  {
    name: "racers",
    description: "uniform, swept, with one circle in 1,000 crossing the world each tick",
    swept: true,
    bodies: (count, next) => {
      const side = sideFor(count, 25);
      return (index) => flying(next, next() * side, next() * side, 5, index % 1000 === 0 ? side : 2);
    },
  },
  {
    name: "crossfire",
    description: "uniform, swept, with each moving 100 a tick its own way",
    swept: true,
    bodies: (count, next) => () => flying(next, next() * sideFor(count, 25), next() * sideFor(count, 25), 5, 100),
  },
  {
    name: "convoy",
    description: "uniform, swept, with all moving together at 200 a tick",
    swept: true,
    bodies: (count, next) => () => {
      const side = sideFor(count, 25);
      return { x: next() * side, y: next() * side, radius: 5, vx: 160 + next(), vy: 120 + next() };
    },
  },
];
