import { describe, expect, it } from "vitest";
import { button } from "./support/arcade.ts";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { fingersOn } from "./support/fingers.ts";
import { useFixture } from "./support/fixture.ts";

const [RED, BLACK] = ["#ff0000", "#000000"];

describe.skipIf(noBrowser)("someone who watches a replay", () => {
  const open = useFixture("engine");

  /** A ball of radius 10 starts at (100, 100), and goes right by 10 a tick. The canvas is at (40, 30), at full size. */
  async function watch(visit = {}, hasCamera = true) {
    const page = await open("", visit);
    await page.evaluate(async (filmed) => {
      const { Position, Velocity, createWorld, spawn } = carom;
      const setup = (world) => spawn(world, Position({ x: 100, y: 100 }), Velocity({ x: 10 }));
      const game = carom.defineGame({
        name: "test",
        components: [Position, Velocity],
        setup,
        systems: [carom.movement()],
      });
      const played = createWorld(game);
      const recording = carom.record(played);
      for (let tick = 0; tick < 500; tick++) carom.step(played);
      const stage = await carom.createStage({ container: box, width: 500, height: 300 });
      const view = (_, world) =>
        carom.bindSprites(filmed ? carom.createCamera(stage).space : stage.root, world, [
          { with: [], look: stage.textures.circle(10, "red") },
        ]);
      const controls = box.nextElementSibling;
      carom.showReplay({ game, replay: recording.replay(), stage, controls, view, zoom: true, from: 0 });
    }, hasCamera);
    await sees(page, [100, 100], [115, 100]);
    return page;
  }

  /** The ball is at the one place, and not at the other. */
  const sees = (page, ...places) =>
    expect
      .poll(() => coloursOf(page, 500).then((at) => places.map((place) => at(...place))), { timeout: 20_000 })
      .toEqual([RED, BLACK]);

  it.each([true, false])(
    "zooms about the pointer, pans, and gives the camera back, with a camera: %s",
    async (hasCamera) => {
      const page = await watch({}, hasCamera);
      await page.mouse.move(140, 130);
      await page.mouse.wheel(0, -300);
      await sees(page, [116, 100], [124, 100]);
      await page.mouse.down();
      await page.mouse.move(340, 180, { steps: 3 });
      await page.mouse.up();
      await sees(page, [316, 150], [100, 100]);
      await button(page, "Reset view").click();
      await sees(page, [100, 100], [115, 100]);
    },
  );

  it.each([true, false])(
    "follows an entity far out of the view's own picture, with a camera: %s",
    async (hasCamera) => {
      const page = await watch({}, hasCamera);
      await page.mouse.click(145, 135);
      await page.getByText(/Following \d/).waitFor();
      await page.getByRole("slider").fill("400");
      await button(page, "Zoom in").click();
      await sees(page, [262, 150], [268, 150]);
    },
  );

  it("zooms by a pinch", async () => {
    const page = await watch({ hasTouch: true });
    const fingers = await fingersOn(page);
    await fingers.down({ x: 140, y: 130 });
    await (await fingers.down({ x: 190, y: 130 })).moveBy(100, 0);
    await sees(page, [126, 100], [134, 100]);
  });
});
