import { describe, expect, it } from "vitest";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";

const [RED, GREEN, BLUE, WHITE, BLACK] = ["#ff0000", "#00ff00", "#0000ff", "#ffffff", "#000000"];

describe.skipIf(noBrowser)("a view with a camera", () => {
  const open = useFixture("camera");

  async function openStage(options = {}) {
    const page = await open("");
    await page.evaluate(async (given) => {
      window.stage = await carom.createStage({ container: box, width: 500, height: 300, ...given });
    }, options);
    return page;
  }

  it("shows the sprites and walls of where the camera is at the render, even if it moved after they were drawn", async () => {
    const page = await openStage();
    await page.evaluate(() => {
      const { Position, bindSprites, createCamera, drawWalls, spawn } = carom;
      const { world, grid } = level({
        width: 1000,
        height: 1000,
        cellSize: 10,
        blocked: (x, y) => x === 905 && y === 900,
      });
      spawn(world, Position({ x: 9000, y: 9000 }));
      const camera = createCamera(stage, { zoom: 2 });
      drawWalls(camera.space, world, grid, { wall: "lime" }).draw();
      bindSprites(camera.space, world, [{ with: [], look: stage.textures.circle(10, "red") }]).draw();
      stage.render();
      camera.lookAt({ x: 9000, y: 9000 });
      stage.render();
    });
    const at = await coloursOf(page, 500);
    expect([at(250, 150), at(265, 150), at(275, 150), at(360, 160), at(380, 160)]).toEqual([
      RED,
      RED,
      BLACK,
      GREEN,
      BLACK,
    ]);
  });

  it.each(["colours", "textures"])("draws walls in %s, through changes, a load and a rewind", async (kind) => {
    const page = await openStage();
    await page.evaluate((isPlain) => {
      const { world, grid } = level({
        width: 3,
        height: 1,
        cellSize: 100,
        blocked: (x) => x === 0,
        oneWay: (x) => x < 2,
      });
      const [wall, oneWay] = ["red", "blue"].map((color) => (isPlain ? color : stage.textures.rectangle(8, 8, color)));
      const walls = carom.drawWalls(stage.root, world, grid, { wall, oneWay });
      Object.assign(window, { world, grid, walls, saved: carom.checkpoint(world) });
    }, kind === "colours");
    const after = async (change) => {
      await page.evaluate(`${change}; walls.draw(); stage.render()`);
      const at = await coloursOf(page, 500);
      return [at(25, 50), at(125, 5), at(125, 50), at(225, 50)];
    };
    const below = kind === "colours" ? BLACK : BLUE;
    expect(await after("")).toEqual([RED, BLUE, below, BLACK]);
    expect(await after("carom.gridOf(world, grid).setBlocked(2, 0, true)")).toEqual([RED, BLUE, below, RED]);
    const load = "carom.loadGrid(world, grid, { width: 5, height: 2, cellSize: 50, blocked: (x) => x === 2 })";
    expect(await after(load)).toEqual([BLACK, RED, RED, BLACK]);
    expect(await after("carom.rewind(world, saved)")).toEqual([RED, BLUE, below, BLACK]);
    expect(await after("walls.destroy()")).toEqual([BLACK, BLACK, BLACK, BLACK]);
  });

  it("reads only the cells near the view, and only once", async () => {
    const page = await openStage();
    const reads = await page.evaluate(() => {
      const { world, grid } = level({ width: 2000, height: 2000, cellSize: 16, blocked: (x, y) => (x + y) % 2 });
      const camera = carom.createCamera(stage);
      const walls = carom.drawWalls(camera.space, world, grid, { wall: stage.textures.rectangle(8, 8, "red") });
      const own = carom.gridOf(world, grid);
      const blocked = own.blocked.bind(own);
      let count = 0;
      own.blocked = (x, y) => ++count && blocked(x, y);
      return [0, 1].map(() => {
        count = 0;
        walls.draw();
        return count;
      });
    });
    expect(reads).toEqual([2 * 32 * 32, 0]);
  });

  it.each([1, 1.3])("scrolls pixel art at zoom %d with no blur, seam or shimmer", async (zoom) => {
    const page = await openStage({ width: 160, height: 90, pixelArt: true, background: "#ff00ff" });
    const frames = await page.evaluate((given) => {
      const { Position, bindSprites, createCamera, drawWalls, spawn } = carom;
      // Walls above, and sprites laid as tiles below.
      const { world, grid } = level({ width: 80, height: 10, cellSize: 5, blocked: () => true });
      for (let i = 0; i < 80 * 10; i++)
        spawn(world, Position({ x: 2.5 + 5 * (i % 80), y: 52.5 + 5 * Math.floor(i / 80) }));
      const camera = createCamera(stage, { zoom: given });
      const views = [
        drawWalls(camera.space, world, grid, { wall: chequer(5) }),
        bindSprites(camera.space, world, [{ with: [], look: chequer(5) }]),
      ];
      return Array.from({ length: 12 }, (_, frame) => {
        camera.lookAt({ x: 150 + 0.37 * frame, y: 50 + 0.11 * frame });
        for (const view of views) view.draw();
        stage.render();
        // The same part of the world, wherever it now is on the canvas.
        const { x, y } = camera.space.toGlobal({ x: 0, y: 0 });
        const scale = stage.root.scale.x * given;
        return pixels(Math.round(x) + Math.round(130 * scale), Math.round(y) + Math.round(35 * scale), 200, 150);
      }).map((colours) => ({ used: [...new Set(colours)].sort(), picture: colours.join("") }));
    }, zoom);
    expect(await page.evaluate(() => stage.canvas.width)).toBe(4 * 160);
    expect(frames[0].used).toEqual([BLACK, WHITE]);
    expect(new Set(frames.map(({ picture }) => picture)).size).toBe(1);
  });

  it("works in the replay viewer and the inspector, and finishes a death animation after the replay's end", async () => {
    const page = await openStage();
    await page.evaluate(() => {
      const { Collider, Lifetime, Position, Velocity, bindSprites, createCamera, createWorld, record, spawn } = carom;
      const game = carom.defineGame({
        name: "run",
        components: [Position, Velocity, Collider, Lifetime],
        systems: [carom.movement(), carom.expiry()],
        setup(world) {
          spawn(world, Position({ x: 5000, y: 5000 }), Velocity({ x: 5 }), Collider({ radius: 10 }));
          spawn(world, Position({ x: 5150, y: 5000 }), Lifetime({ ticks: 20 }));
        },
      });
      const source = createWorld(game);
      const recording = record(source);
      while (source.tick < 20) carom.step(source);
      const onGone = (_, __, keep) => keep(0.3, (progress) => Object.assign(window, { progress }));
      const view = (_, world) => {
        const camera = createCamera(stage, { zoom: 2 });
        const sprites = bindSprites(camera.space, world, [
          { with: [], look: stage.textures.circle(10, "red"), onGone },
        ]);
        window.inspector = carom.createInspector({ stage, world });
        const draw = (alpha) => {
          camera.follow(world, 1, alpha);
          sprites.draw(alpha);
        };
        return { space: sprites.space, draw, destroy: camera.destroy };
      };
      window.viewer = carom.showReplay({ game, replay: recording.replay(), stage, controls, view });
    });
    await expect.poll(() => page.evaluate("window.progress"), { timeout: 30_000 }).toBe(1);
    const at = await coloursOf(page, 500);
    expect([at(250, 150), at(350, 150)]).toEqual([RED, BLACK]);

    await page.keyboard.press("KeyI");
    await page.mouse.click(250 + 15, 150);
    await page.evaluate("inspector.draw(); stage.render()");
    expect(await page.getByRole("spinbutton", { name: "Entity" }).inputValue()).toBe("1");
    expect(await page.evaluate("viewer.destroy(); inspector.destroy(); stage.root.children.length")).toBe(0);
  });
});
