import {
  checkpoint,
  checksum,
  createGrid,
  createPlayback,
  createWorld,
  decodeReplay,
  defineGame,
  diffWorlds,
  encodeReplay,
  findPath,
  gridOf,
  loadGrid,
  record,
  restore,
  rewind,
  snapshot,
  step,
} from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { caveGame } from "../fixtures/cave-game.ts";
import { drawing, drawnGrid, openCellsOf, rowsOf, scatteredGrid } from "../fixtures/maps.ts";

const FIRST = [
  { rows: ["#..", "..."], cellSize: 1 },
  { rows: [".", "#"], cellSize: 3 },
];
const grids = FIRST.map(({ rows, cellSize }) => drawnGrid(rows, cellSize));
const game = defineGame({ name: "maps", components: [], systems: [], grids: { a: grids[0], b: grids[1] } });

const scatter = fc.record({
  width: fc.integer({ min: 1, max: 70 }),
  height: fc.integer({ min: 1, max: 6 }),
  seed: fc.nat(3),
  percent: fc.constantFrom(0, 3, 7, 30, 97, 100),
});
const action = fc.record({
  kind: fc.constantFrom("load", "load", "flip", "flip", "flip", "checkpoint", "rewind", "rewind", "save", "restore"),
  which: fc.nat(1),
  slot: fc.nat(2),
  cell: fc.nat(),
  scatter,
  cellSize: fc.constantFrom(undefined, 0.1, 8),
});

/** A world, and beside it what its grids should be: rows of text, which are never changed in place. */
class Modelled {
  world = createWorld(game, { capacity: 1 });
  owns = grids.map((grid) => gridOf(this.world, grid));
  model = FIRST;
  marks = [0, 1, 2].map(() => this.moment(checkpoint(this.world)));
  saves = [0, 1, 2].map(() => this.moment(snapshot(this.world)));

  moment(copy) {
    return { copy, model: this.model, sum: checksum(this.world) };
  }

  load({ which, scatter: options, cellSize }) {
    const rows = rowsOf(scatteredGrid(options));
    loadGrid(this.world, grids[which], { ...drawing(rows), cellSize });
    this.model = this.model.with(which, { rows, cellSize: cellSize ?? this.model[which].cellSize });
  }

  flip({ which, cell }) {
    const { rows, cellSize } = this.model[which];
    const [x, y] = [cell % rows[0].length, Math.floor(cell / rows[0].length) % rows.length];
    const wall = rows[y][x] === ".";
    this.owns[which].setBlocked(x, y, wall);
    const row = [...rows[y]].with(x, wall ? "#" : ".").join("");
    this.model = this.model.with(which, { rows: rows.with(y, row), cellSize });
  }

  checkpoint({ slot }) {
    this.marks[slot] = this.moment(checkpoint(this.world, this.marks[slot].copy));
  }

  save({ slot }) {
    this.saves[slot] = this.moment(snapshot(this.world));
  }

  rewind({ slot }) {
    this.jump(rewind, this.marks[slot]);
  }

  restore({ slot }) {
    this.jump(restore, this.saves[slot]);
  }

  jump(how, { copy, model, sum }) {
    how(this.world, copy);
    this.model = model;
    expect(checksum(this.world)).toBe(sum);
  }
}

function pathAcross(grid) {
  const open = openCellsOf(grid);
  return open.length > 0 && findPath(grid, open[0], open.at(-1), { diagonal: true });
}

it("grids are as a plain model says, through any loads, changes, rewinds and restores", () => {
  fc.assert(
    fc.property(fc.array(action, { minLength: 8, maxLength: 25 }), (actions) => {
      const run = new Modelled();
      const follower = createWorld(game, { capacity: 1 });
      for (const next of actions) {
        const before = run.owns.map(({ version }, i) => ({ version, text: JSON.stringify(run.model[i]) }));
        run[next.kind](next);
        for (const [i, own] of run.owns.entries()) {
          const { rows, cellSize } = run.model[i];
          const plain = createGrid(drawing(rows));
          expect([rowsOf(own), own.cellSize, own.openCells]).toEqual([rows, cellSize, plain.openCells]);
          expect(pathAcross(own)).toEqual(pathAcross(plain));
          const hasChanged = JSON.stringify(run.model[i]) !== before[i].text;
          expect(own.version).toBeGreaterThanOrEqual(before[i].version + Number(hasChanged));
        }
        expect(diffWorlds(follower, run.world) === undefined).toBe(checksum(follower) === checksum(run.world));
        restore(follower, snapshot(run.world));
        expect([diffWorlds(follower, run.world), checksum(follower)]).toEqual([undefined, checksum(run.world)]);
      }
    }),
  );
});

it("a game that generates its levels is deterministic, and resumes in a fresh world", () => {
  expect(() => checkGame(caveGame, { inputs: fc.nat(2), capacity: 8, runs: 4, ticks: 80 })).not.toThrow();
});

it("it plays as a new world restored from its snapshot does, in every tick", () => {
  const world = createWorld(caveGame, { capacity: 8 });
  while (world.tick < 80) {
    const fresh = createWorld(caveGame, { seed: "another map", capacity: 8 });
    restore(fresh, snapshot(world));
    for (const each of [world, fresh]) step(each, each.tick % 2);
    expect(diffWorlds(world, fresh)).toBeUndefined();
  }
});

it("its replay can be wound back and forth across levels", () => {
  const world = createWorld(caveGame, { seed: 3, capacity: 8 });
  const recording = record(world, { checksumEvery: 1 });
  const sums = [checksum(world)];
  while (world.tick < 150) {
    step(world, world.tick % 2);
    sums.push(checksum(world));
  }
  const playback = createPlayback(caveGame, decodeReplay(encodeReplay(recording.replay())));
  for (const tick of [150, 3, 130, 70, 0, 76]) {
    playback.seek(tick);
    expect(checksum(playback.world)).toBe(sums[tick]);
  }
});
