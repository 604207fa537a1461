declare module "box-intersect" {
  type Visit = (i: number, j: number) => void;
  export default function intersect(boxes: number[][], visit: Visit): void;
  export default function intersect(red: number[][], blue: number[][], visit: Visit): void;
}
