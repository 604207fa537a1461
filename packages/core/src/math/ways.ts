/** Unit steps on a grid: up, down, left and right, which is the order that settles ties; then the diagonals. */
export const WAYS_X: readonly number[] = [0, 0, -1, 1, -1, 1, -1, 1];
export const WAYS_Y: readonly number[] = [-1, 1, 0, 0, -1, -1, 1, 1];
