import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, it } from "vitest";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";

const BACKGROUND = "#000000";
const CHOSEN = "#b84dff";

/** In the page. Its shapes reach from 80 to 920 across, which is what the viewer fits them to. */
async function prepare() {
  const { Box, Collider, Polygon, Position, Rotation, Static, createPolygon, spawn } = carom;
  window.game = carom.defineGame({
    name: "shapes",
    components: [Position, Collider, Box, Polygon, Rotation, Static],
    setup(world) {
      const at = (x, y, radius = 0) => [Position({ x, y }), Collider({ radius })];
      const triangle = createPolygon(world, [
        { x: 0, y: 0 },
        { x: 0, y: 120 },
        { x: 200, y: 0 },
      ]);
      spawn(world, ...at(230, 180), Box({ width: 300, height: 200 }), Static);
      spawn(world, ...at(230, 180, 20), Rotation({ angle: -Math.PI / 2 }));
      spawn(world, ...at(560, 200), Box({ width: 300, height: 40 }), Rotation({ angle: Math.PI / 4 }));
      spawn(world, ...at(880, 200, 40), Box({ height: 160 }));
      spawn(world, ...at(300, 350, 20), Polygon({ shape: triangle }), Rotation({ angle: Math.PI / 2 }));
      spawn(world, ...at(600, 460, 50), Box({ width: 160, height: 20 }));
      spawn(world, ...at(840, 460), Box({ width: 100 }), Rotation({ angle: -1 }));
      window.broken = spawn(world, ...at(100, 500), Box({ width: 9, height: 9 }));
      carom.columns(world, Box).width[broken] = Number.NaN;
    },
    systems: [],
  });
  Object.assign(box.style, { left: 0, top: 0, width: "1000px", height: "650px" });
  window.stage = await carom.createStage({ container: box, width: 1000, height: 650 });
  window.world = carom.createWorld(game);
}

describe.skipIf(noBrowser)("boxes, capsules and polygons", () => {
  const open = useFixture("engine");

  async function openScene() {
    const page = await open("", { viewport: { width: 1300, height: 760 } });
    await page.evaluate(prepare);
    return page;
  }

  it("are filled by the replay viewer, turned and rounded", async () => {
    const page = await openScene();
    await page.evaluate(() => {
      const controls = document.body.appendChild(document.createElement("div"));
      controls.style.marginTop = "660px";
      const replay = carom.record(world).replay();
      carom.showReplay({ game, replay, stage, controls, onDraw: () => Object.assign(window, { drawn: true }) });
    });
    await page.waitForFunction("window.drawn");
    const at = await coloursOf(page, 1000);
    const inside = [
      [90, 90],
      [650, 290],
      [880, 310],
      [290, 520],
      [315, 400],
      [720, 460],
    ];
    const outside = [
      [680, 200],
      [650, 110],
      [915, 315],
      [400, 380],
      [200, 500],
      [725, 515],
      [100, 500],
    ];
    expect(inside.filter(([x, y]) => at(x, y) === BACKGROUND)).toEqual([]);
    expect(outside.filter(([x, y]) => at(x, y) !== BACKGROUND)).toEqual([]);
    // The circle's spoke, which points up.
    expect(at(230, 170)).toBe("#5ec8ff");
  });

  it("are picked and outlined by the inspector, the smallest first", async () => {
    const page = await openScene();
    await page.evaluate(() => {
      const inspector = carom.createInspector({ stage, world });
      window.frame = () => [inspector.draw(), stage.render()].length;
    });
    await page.keyboard.press("KeyI");
    await page.evaluate("frame()");
    async function pick(x, y) {
      const chosen = page.getByRole("spinbutton", { name: "Entity" });
      await page.mouse.click(x, y);
      await page.evaluate("frame()");
      return Number(await chosen.inputValue());
    }
    for (const [x, y, entity] of [
      [90, 90, 1],
      [230, 180, 2],
      [650, 290, 3],
      [680, 200, 0],
      [880, 325, 4],
      [400, 380, 0],
      [720, 460, 6],
      [860, 430, 7],
      [290, 520, 5],
    ]) {
      expect(await pick(x, y), `at ${x}, ${y}`).toBe(entity);
    }
    const at = await coloursOf(page, 1000);
    expect([at(320, 450), at(240, 330), at(300, 450)]).toEqual([CHOSEN, CHOSEN, BACKGROUND]);
  });

  it("have their joints, contact points and spin drawn by the inspector", async () => {
    const page = await openScene();
    await page.evaluate(() => {
      const { Body, Collider, DistanceJoint, Joint, NONE, Position, Rotation, Velocity, jointAt, spawn } = carom;
      const world = carom.createWorld(
        carom.defineGame({
          name: "tether",
          components: [Position, Rotation, Velocity, Collider, Body, Joint, DistanceJoint],
          systems: [carom.physics({ gravity: { y: 0.1 }, bounds: { x: 0, y: 0, width: 1000, height: 500 } })],
        }),
      );
      const parts = [Position({ x: 200, y: 400 }), Rotation({ angle: Math.PI }), Collider({ radius: 100 })];
      const ball = spawn(world, ...parts, Velocity, Body);
      spawn(world, jointAt(world, ball, NONE, { x: 200, y: 350 }, { x: 200, y: 100 }), DistanceJoint({ max: 300 }));
      carom.step(world);
      const inspector = carom.createInspector({ stage, world });
      inspector.open = true;
      inspector.draw();
      stage.render();
    });
    const at = await coloursOf(page, 1000);
    expect([at(200, 100), at(200, 350), at(200, 500)]).toEqual(["#ffe14d", "#ffe14d", "#ff2e7e"]);
    const [rope, spoke, opposite] = [at(200, 200), at(150, 400), at(250, 400)];
    expect([rope, spoke]).not.toContain(BACKGROUND);
    expect(opposite).toBe(BACKGROUND);
  });
});

it.each([
  ['export { bindSprites, createStage, startLoop } from "carom/pixi"', false],
  ['export { shapeOf } from "carom"', false],
  ['export { shapesTouch } from "carom"', true],
])("%s has the geometry of polygons in its bundle: %s", (contents, expected) => {
  const { metafile } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    tsconfig: join(import.meta.dirname, "../tsconfig.base.json"),
    external: ["pixi.js"],
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  const files = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([, { bytesInOutput }]) => bytesInOutput > 0,
  );
  const polygonal = files
    .map(([name]) => name)
    .filter((name) => /geometry\/(core|difference|distance|outline)\.ts/.test(name));
  expect(polygonal.length > 0, polygonal.join()).toBe(expected);
});
