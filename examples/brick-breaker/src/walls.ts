// Each wall of bricks, from the top. A digit is how many hits that brick takes.
export const WALLS: readonly (readonly string[])[] = [
  ["11111111", "11111111", "11111111", "11111111"],
  ["...22...", "..2112..", ".211112.", "21111112", ".211112.", "..2112..", "...22..."],
  ["3.1111.3", "3.1221.3", "3.1221.3", "3.1111.3", "........", "22.22.22"],
];
