import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import { coloursOf, noBrowser } from "./support/browser.ts";
import { useFixture } from "./support/fixture.ts";

const folder = mkdtempSync(join(tmpdir(), "carom-assets-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Silence, in mono at 8,000 samples a second. */
function wav(seconds) {
  const bytes = Buffer.alloc(44 + 8000 * seconds, 128);
  bytes.write("RIFF....WAVEfmt ");
  bytes.write("data", 36);
  const words = { 4: bytes.length - 8, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: bytes.length - 44 };
  for (const [at, value] of Object.entries(words)) bytes.writeUInt32LE(value, Number(at));
  return bytes;
}

function assets() {
  const png = new PNG({ width: 48, height: 16 });
  for (let at = 0; at < 48 * 16; at++) png.data[4 * at + Math.floor((at % 48) / 16)] = png.data[4 * at + 3] = 255;
  const frames = [0, 16, 32].map((x) => ({ frame: { x, y: 0, w: 16, h: 16 }, duration: 100 }));
  // The last has lost its left half to trimming.
  Object.assign(frames[2], { trimmed: true, spriteSourceSize: { x: 16, y: 0 }, sourceSize: { w: 32, h: 16 } });
  const meta = { image: "hero 1.png", frameTags: [{ name: "run", from: 0, to: 2, direction: "forward" }] };
  const files = {
    "hero 1.png": PNG.sync.write(png),
    "hero.json": `\ufeff${JSON.stringify({ frames, meta })}`,
    "stale.json": JSON.stringify({ frames: [{ frame: { x: 40, y: 0, w: 16, h: 16 } }], meta: { image: meta.image } }),
    "clang.wav": wav(2),
    "tune.wav": wav(60),
    "junk.wav": "no sound",
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

/** Notes each sound that starts, and what it goes through. */
function eavesdrop() {
  const [{ start, stop }, { connect }] = [AudioBufferSourceNode.prototype, AudioNode.prototype];
  window.heard = [];
  AudioNode.prototype.connect = function (next) {
    this.next = next;
    return connect.call(this, next);
  };
  AudioBufferSourceNode.prototype.start = function (when, from) {
    const { buffer, loop, next } = this;
    this.note = { seconds: Math.round(buffer.duration * 100) / 100, loop, from, pan: next.pan.value };
    window.master = next.next.next.gain;
    heard.push(this.note);
    start.call(this, when, from);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    this.note.stopped = true;
    stop.call(this, when);
  };
}

describe.skipIf(noBrowser)("in a browser", () => {
  const open = useFixture("engine", assets);
  const heard = (page) => page.evaluate("heard");

  /** With its music playing, which shows that it is awake. */
  async function withSpeaker(options = {}) {
    const page = await open("", { prepare: (fresh) => fresh.addInitScript(eavesdrop) });
    await page.evaluate((given) => {
      window.speaker = carom.createSpeaker(given);
      speaker.music({ file: "tune.wav" });
    }, options);
    await page.keyboard.press("Space");
    await expect.poll(() => heard(page), { timeout: 20_000 }).toMatchObject([{ seconds: 60, loop: true, from: 0 }]);
    return page;
  }

  it("a speaker plays events, panned, once for many, and not after it stops listening", async () => {
    const page = await withSpeaker();
    await page.evaluate(async () => {
      const { createWorld, cue, defineGame, emit, event, step } = carom;
      const [Hit, Clang] = [event("Hit"), event("Clang")];
      const systems = [(world) => [Hit, Hit, Clang].map((type) => emit(world, type, { x: -5 }))];
      const world = createWorld(defineGame({ name: "test", components: [], systems }));
      await speaker.load({ file: "clang.wav" });
      const cues = [cue(Hit, { hertz: 440, fade: 0.495 }, ({ x }) => ({ pan: x })), cue(Clang, { file: "clang.wav" })];
      const stop = speaker.hear(world, cues);
      step(world);
      stop();
      await new Promise((done) => setTimeout(done, 100));
      step(world);
    });
    expect((await heard(page)).slice(1)).toMatchObject([
      { seconds: 0.5, pan: -1 },
      { seconds: 2, pan: 0 },
    ]);
  });

  it("a speaker stops its oldest sound for one too many, and all of them when it is destroyed", async () => {
    const page = await withSpeaker({ voices: 2 });
    const stopped = async () => (await heard(page)).map((note) => note.stopped === true);
    await page.evaluate(() => [200, 300, 400].map((hertz) => speaker.play({ hertz, fade: 9 })));
    expect(await stopped()).toEqual([false, true, false, false]);
    await page.evaluate("speaker.destroy(); speaker.play('pop')");
    expect(await stopped()).toEqual([true, true, true, true]);
  });

  it("a speaker has a volume and a mute, and its music goes on from where it was paused", async () => {
    const page = await withSpeaker({ volume: 0.5 });
    expect(await page.evaluate("master.value")).toBe(0.5);
    expect(await page.evaluate("speaker.muted = true; speaker.play('pop'); master.value")).toBe(0);
    await page.waitForFunction(() => {
      speaker.music({ file: "tune.wav" });
      return master.value === 0 && heard.length === 1;
    });
    await page.waitForTimeout(500);
    await page.evaluate("speaker.paused = true; speaker.paused = false");
    const [first, second, ...more] = await heard(page);
    expect([first.stopped, second.from > 0, more]).toEqual([true, true, []]);
  });

  it("a speaker names a file that is no sound, and a sound that it lacks", async () => {
    const page = await open("");
    await expect(page.evaluate("carom.createSpeaker().load({ file: 'junk.wav' })")).rejects.toThrow(/sound junk.wav/);
    await expect(page.evaluate("carom.createSpeaker().play('bang')")).rejects.toThrow(/shot, pop.*got "bang"/);
  });

  it("a sheet shows the frame of the tick, through a rewind too", async () => {
    const page = await open("");
    await page.evaluate(async () => {
      const { Position, bindSprites, createStage, createWorld, defineGame, loadSheet, spawn } = carom;
      const stage = await createStage({ container: box, width: 100, height: 60, pixelArt: true });
      window.world = createWorld(defineGame({ name: "test", components: [Position], systems: [] }));
      spawn(world, Position({ x: 50, y: 30 }));
      const sheet = await loadSheet("hero.json");
      const update = (sprite) => Object.assign(sprite, { texture: sheet.frame(world, "run") });
      const sprites = bindSprites(stage.root, world, [{ with: [], look: sheet.frame(world, "run"), update }]);
      window.start = carom.checkpoint(world);
      window.after = (ticks) => {
        for (let tick = 0; tick < ticks; tick++) carom.step(world);
        sprites.draw();
        stage.render();
      };
    });
    async function after(script) {
      await page.evaluate(script);
      const at = await coloursOf(page, 100);
      return [at(46, 30), at(62, 30)].join(" ");
    }
    expect([
      await after("after(5)"),
      await after("after(1)"),
      await after("after(6)"),
      await after("carom.rewind(world, start); after(0)"),
    ]).toEqual(["#ff0000 #000000", "#00ff00 #000000", "#000000 #0000ff", "#ff0000 #000000"]);
  });

  it("a sheet names a tag that it lacks, and a frame outside its image", async () => {
    const page = await open("");
    const asked = page.evaluate("carom.loadSheet('hero.json').then((sheet) => sheet.secondsOf('walk'))");
    await expect(asked).rejects.toThrow(/one of "run", got "walk"/);
    await expect(page.evaluate("carom.loadSheet('stale.json')")).rejects.toThrow(/stale.json.*outside its image of 48/);
  });

  it("sparks and a flash are drawn, and leave nothing", async () => {
    const page = await open("");
    await page.evaluate(async () => {
      const { createEffects, createStage, createWorld, defineGame } = carom;
      const stage = await createStage({ container: box, width: 100, height: 60 });
      let now = 0;
      performance.now = () => now;
      const world = createWorld(defineGame({ name: "test", components: [], systems: [] }));
      const effects = createEffects(stage, stage.root, world);
      effects.burst({ x: 50, y: 30 }, { color: "red", speed: 0, size: 10 });
      effects.flash("red");
      window.frames = (count) => {
        for (let frame = 0; frame < count; frame++, now += 100) effects.draw();
        stage.render();
      };
    });
    async function after(frames) {
      await page.evaluate(`frames(${frames})`);
      const at = await coloursOf(page, 100);
      return [at(50, 30), at(95, 55)];
    }
    expect(await after(1)).toEqual(["#ff0000", expect.stringMatching(/^#(3f|40)0000$/)]);
    expect(await after(7)).toEqual(["#000000", "#000000"]);
  });
});
