import { describe, expect, it } from "vitest";
import { noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";

// Each call is run in the page, beside a stage, a world, its grid and a texture.
const REFUSED: [call: () => unknown, message: RegExp][] = [
  [() => carom.createStage({ container: box, width: 4, height: 3, backgroud: 0 }), /^createStage: .*got "backgroud"/],
  [() => carom.startLoop({ tickRate: 1, tick() {}, draw() {}, onaway() {} }), /^startLoop: .*got "onaway"/],
  [() => carom.startLoop({ tickRate: 1, tick() {}, draw() {}, onAway: true }), /^startLoop: onAway: .*got true/],
  [() => carom.startLoop({ tickRate: 1, tick() {} }), /^startLoop: draw: .*got undefined/],
  [() => carom.bindSprites(stage.root, world, [], { sortbyY: true }), /^bindSprites: .*got "sortbyY"/],
  [() => carom.bindSprites(stage.root, world, [{ with: [], look, ongone() {} }]), /^bindSprites: \[0\]: .*"ongone"/],
  [() => carom.bindSprites(stage.root, world, [{ with: [], look, update: 1 }]), /^bindSprites: \[0\].update: .*got 1/],
  [() => carom.createCamera(stage, { zom: 2 }), /^createCamera: .*got "zom"/],
  [() => carom.createCamera(stage, { deadZone: { width: 1, heigth: 1 } }), /^createCamera: deadZone: .*got "heigth"/],
  [() => carom.createCamera(stage, { bounds: { x: 0, y: 0, width: 1, heigth: 1 } }), /^createCamera: bounds.height: /],
  [() => carom.drawWalls(stage.root, world, grid, { walls: "red" }), /^drawWalls: .*got "walls"/],
  [() => carom.createInspector({ stage, world, kye: "KeyO" }), /^createInspector: .*got "kye"/],
  [() => carom.createInspector({ stage, world, key: "Kye0" }), /^createInspector: key: .*got "Kye0"/],
  [() => carom.createControls({ buttons: { go: { keys: "g" } }, gamepad: 0 }), /gamepad: expected none, .*got 0/],
  [() => carom.createControls({ buttons: { go: { pad: "a" } }, container: box }), /container: expected none, /],
  [() => carom.createControls({ sticks: { go: { pad: "dpad", deadZone: 0.5 } } }), /go.deadZone: expected none, /],
  [() => carom.createKeyboard({ fire: "Spcae" }), /^createKeyboard: fire: .*got "Spcae"/],
  [() => carom.createKeyboard({ fire: undefined }), /^createKeyboard: fire: .*got undefined/],
  [() => carom.createPointer(stage, { camra: 1 }), /^createPointer: .*got "camra"/],
  [() => carom.createPointers(stage, { camra: 1 }), /^createPointers: .*got "camra"/],
  [() => carom.showReplay({ game: world.game, stage, sped: 2 }), /^showReplay: .*got "sped"/],
];

describe.skipIf(noBrowser)("an option that is misspelt, or can have no effect", () => {
  const open = useFixture("engine");

  it("is an error that names it, and adds nothing to the page or the stage", async () => {
    const page = await open("", { hasTouch: true });
    await page.evaluate(async () => {
      const { Position, createGrid, createStage, createWorld, defineGame } = carom;
      window.stage = await createStage({ container: box, width: 4, height: 3 });
      window.look = stage.textures.circle(1, "red");
      window.grid = createGrid({ width: 1, height: 1 });
      window.world = createWorld(defineGame({ name: "empty", components: [Position], grids: { grid }, systems: [] }));
    });
    const contents = () => page.evaluate(() => [document.querySelectorAll("*").length, stage.root.children.length]);
    const before = await contents();
    for (const [call, message] of REFUSED) {
      const outcome = `Promise.resolve().then(${call}).then(() => "It was accepted.", (error) => error.message)`;
      expect.soft(await page.evaluate(outcome)).toMatch(message);
    }
    expect(await contents()).toEqual(before);
  });
});
