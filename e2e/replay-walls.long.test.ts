import { describe, expect, it } from "vitest";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";

const MARKS = { "#4a5266": "#", "#000000": "." };
/** The share of the 1000 × 1000 scene that the viewer fills. */
const FILLED = 840;

describe.skipIf(noBrowser)("the replay viewer's default view", () => {
  const open = useFixture("engine");

  /**
   * Shows a replay of a game with a grid and no components, paused. An input loads `rows`, with each mark stretched
   * over `across` × `down` cells, or flips the cell `flip`.
   */
  async function watch(first, inputs) {
    const page = await open("");
    await page.evaluate(
      async ([rows, ticks]) => {
        const { createGrid, createStage, createWorld, defineGame, gridOf, loadGrid, record, showReplay, step } = carom;
        const drawn = ({ rows: marks, across = 1, down = across, cellSize }) => ({
          width: marks[0].length * across,
          height: marks.length * down,
          cellSize,
          blocked: (x, y) => marks[Math.floor(y / down)][Math.floor(x / across)] === "#",
          oneWay: (x, y) => marks[Math.floor(y / down)][Math.floor(x / across)] === "-",
        });
        const map = createGrid(drawn({ rows, cellSize: 10 }));
        const rebuild = (own, input) => {
          if (input.rows) loadGrid(own, map, drawn(input));
          if (input.flip) gridOf(own, map).setBlocked(...input.flip, !gridOf(own, map).blocked(...input.flip));
        };
        const game = defineGame({ name: "walls", components: [], grids: { map }, systems: [rebuild] });
        const world = createWorld(game);
        const recording = record(world);
        for (const input of ticks) step(world, input);

        window.stage = await createStage({ container: box, width: 1000, height: 1000 });
        const onDraw = (shown, tick) => Object.assign(window, { grid: gridOf(shown, map), tick });
        const controls = document.querySelector("button").parentElement;
        window.viewer = showReplay({ game, replay: recording.replay(), stage, controls, onDraw });
      },
      [first, inputs],
    );
    await expect.poll(() => page.evaluate("tick"), { timeout: 30_000 }).toBe(inputs.length);
    return page;
  }

  async function seek(page, tick) {
    await page.getByRole("slider", { name: "Tick" }).fill(String(tick));
    await expect.poll(() => page.evaluate("tick"), { timeout: 30_000 }).toBe(tick);
  }

  /** The picture as marks, with the square that the viewer fills cut into `count` parts a side. */
  async function picture(page, count) {
    const at = await coloursOf(page, 1000);
    const places = Array.from({ length: count }, (_, i) => (1000 - FILLED) / 2 + ((i + 0.5) * FILLED) / count);
    return places.map((y) => places.map((x) => MARKS[at(x, y)] ?? at(x, y)).join(""));
  }

  it("frames the walls, and draws them as they are at any tick", async () => {
    const level = ["#..#", ".#..", "....", "##.#"];
    const inputs = [{ flip: [1, 1] }, { rows: level }, { flip: [0, 0] }, { rows: ["#."], cellSize: 20 }];
    const page = await watch(["#.", ".."], inputs);
    for (const [tick, rows] of [
      [0, ["#...", "....", "....", "...."]],
      [1, ["#...", ".#..", "....", "...."]],
      [2, level],
      [4, ["##..", "##..", "....", "...."]],
      [3, ["...#", ...level.slice(1)]],
      [1, ["#...", ".#..", "....", "...."]],
    ]) {
      await seek(page, tick);
      expect(await picture(page, 4)).toEqual(rows);
    }
  });

  it("draws a one-way cell as a thin line along its top", async () => {
    const page = await watch(["-.", "#-"], [{ rows: [".-", ".."] }, { rows: ["."], cellSize: 20 }]);
    const rows = (top, body) => [top, ...Array(4).fill(body)].map((row) => row.replace(/./g, (mark) => mark.repeat(5)));
    for (const [tick, expected] of [
      [0, [...rows("#.", ".."), ...rows("##", "#.")]],
      [1, [...rows(".#", ".."), ...rows("..", "..")]],
      [2, [...rows("..", ".."), ...rows("..", "..")]],
    ]) {
      await seek(page, tick);
      expect(await picture(page, 10)).toEqual(expected);
    }
  });

  it("reads a map of 1,000 × 1,000 only when it has changed, and uploads only the part that has", async () => {
    const level = ["#...#", ".#...", "..##.", "#....", ".#..#"];
    const page = await watch(["."], [{ rows: level, across: 200 }, {}, {}, { flip: [600, 300] }, {}]);
    await seek(page, 1);
    expect(await picture(page, 5)).toEqual(level);
    await page.evaluate(() => {
      window.counts = { blocked: 0, texSubImage2D: 0, texImage2D: 0 };
      for (const name of Object.keys(counts)) {
        const owner = name === "blocked" ? grid : stage.renderer.gl;
        const original = owner[name].bind(owner);
        owner[name] = (...given) => {
          counts[name]++;
          return original(...given);
        };
      }
    });
    const work = () =>
      page.evaluate(() => ({ reads: counts.blocked, uploads: counts.texSubImage2D + counts.texImage2D }));
    for (const tick of [2, 3]) await seek(page, tick);
    expect(await work()).toEqual({ reads: 0, uploads: 0 });
    await seek(page, 4);
    expect((await work()).uploads).toBe(1);
  });

  it("cuts a map that is wider than any texture into tiles, none for open ground, and leaves nothing behind", async () => {
    const page = await watch(["."], [{ rows: ["#.#."], across: 16_384, down: 2 }]);
    const widths = await page.evaluate(() => {
      const widthsIn = (node) => (node.texture?.source ? [node.texture.source.width] : node.children.flatMap(widthsIn));
      return widthsIn(stage.root);
    });
    expect([widths.reduce((sum, width) => sum + width), Math.max(...widths)]).toEqual([32_768, 256]);
    await page.evaluate(() => viewer.destroy());
    expect(await page.evaluate(() => stage.root.children.length)).toBe(0);
  });
});
