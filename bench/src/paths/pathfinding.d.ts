declare module "pathfinding" {
  interface Grid {
    clone(): Grid;
  }
  interface Finder {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): number[][];
  }
  type FinderClass = new (options: { diagonalMovement: number; heuristic: unknown }) => Finder;
  const library: {
    Grid: new (walls: number[][]) => Grid;
    AStarFinder: FinderClass;
    JumpPointFinder: FinderClass;
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Heuristic: { octile: unknown };
    Util: { pathLength(path: number[][]): number };
  };
  export default library;
}
