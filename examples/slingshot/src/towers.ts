/** Something to knock down. `x` is its middle, and `floor` is how far its foot is above the ground. */
export type Piece = {
  kind: "glass" | "wood" | "stone" | "imp";
  x: number;
  floor: number;
  width: number;
  height: number;
};

/** Two posts and a lintel, 70 high in all. */
function room(kind: Piece["kind"], x: number, storey: number, width = 80): Piece[] {
  const floor = 70 * storey;
  const posts = [-1, 1].map((side) => ({ kind, x: x + side * (width / 2 - 8), floor, width: 12, height: 58 }));
  return [...posts, { kind, x, floor: floor + 58, width, height: 12 }];
}

const imp = (x: number, storey: number): Piece => ({ kind: "imp", x, floor: 70 * storey, width: 28, height: 28 });
const pillar = (kind: Piece["kind"], x: number, blocks: number): Piece[] =>
  Array.from({ length: blocks }, (_, i) => ({ kind, x, floor: 35 * i, width: 30, height: 35 }));
const tower = (x: number, ...kinds: Piece["kind"][]): Piece[] => kinds.flatMap((kind, storey) => room(kind, x, storey));

export const LEVELS: readonly { shots: number; pieces: Piece[] }[] = [
  { shots: 3, pieces: [...tower(700, "wood", "wood", "wood"), imp(700, 1), imp(700, 3)] },
  {
    shots: 3,
    pieces: [
      ...tower(600, "wood", "glass", "wood", "glass"),
      ...tower(780, "wood", "wood"),
      imp(600, 4),
      imp(690, 0),
      imp(780, 1),
    ],
  },
  {
    shots: 4,
    pieces: [
      ...pillar("stone", 520, 5),
      ...tower(680, "glass", "wood"),
      ...tower(840, "wood", "wood", "glass"),
      imp(680, 0),
      imp(680, 2),
      imp(840, 1),
    ],
  },
  {
    shots: 3,
    pieces: [
      ...[...tower(620, "stone", "wood"), ...tower(800, "stone", "wood"), ...room("wood", 710, 2, 200)],
      ...[...room("glass", 710, 3), imp(620, 1), imp(710, 0), imp(710, 3), imp(800, 1)],
    ],
  },
  {
    shots: 4,
    pieces: [
      ...[
        ...pillar("wood", 450, 7),
        ...tower(580, "stone", "glass", "stone"),
        ...tower(720, "wood", "stone", "wood", "wood", "glass"),
      ],
      ...[...tower(860, "stone", "wood"), imp(580, 1), imp(650, 0), imp(720, 2), imp(720, 5), imp(860, 1)],
    ],
  },
];
