import { describe, expect, it } from "vitest";
import { readSheet } from "./read-sheet.ts";
import { frameAt } from "./timeline.ts";

const frame = (duration = 100) => ({ frame: { x: 0, y: 0, w: 8, h: 8 }, duration });
const aseprite = (tag, frames = [frame(), frame(), frame(), frame()]) => ({
  frames,
  meta: { scale: "1", frameTags: [{ name: "run", from: 1, to: 3, direction: "forward", ...tag }] },
});
const shown = (json, { once = [], fps = 10, step = 100 } = {}) => {
  const timeline = readSheet("sheet", json, fps, once).timelines.get("run");
  return Array.from({ length: 10 }, (_, index) => frameAt(timeline, step * index)).join("");
};

describe("a tag", () => {
  it.each([
    [{}, "1231231231"],
    [{ direction: "reverse" }, "3213213213"],
    [{ direction: "pingpong" }, "1232123212"],
    [{ direction: "pingpong_reverse" }, "3212321232"],
    [{ direction: "pingpong", to: 2 }, "1212121212"],
    [{ direction: "pingpong", to: 1 }, "1111111111"],
    [{ repeat: "2" }, "1231233333"],
    [{ direction: "pingpong", repeat: "1" }, "1233333333"],
    [{ direction: "pingpong", repeat: "3" }, "1232123333"],
  ])("with %j shows %s", (tag, frames) => expect(shown(aseprite(tag))).toBe(frames));

  it("stays on its last frame if it is played once", () => {
    expect(shown(aseprite({}), { once: ["run"] })).toBe("1233333333");
    expect(shown(aseprite({ direction: "pingpong" }), { once: ["run"] })).toBe("1232111111");
  });

  it("keeps each frame's duration, in an array or a hash", () => {
    const frames = [frame(), frame(300), frame(100), frame(200)];
    const hash = Object.fromEntries(frames.map((each, index) => [`hero ${index}.aseprite`, each]));
    expect([shown(aseprite({}, frames)), shown(aseprite({}, hash))]).toEqual(["1112331112", "1112331112"]);
  });

  it("is at its first frame before it begins", () => expect(shown(aseprite({}), { step: -100 })).toBe("1111111111"));

  it("of Pixi's goes by the names of frames, at the given rate", () => {
    const still = { frame: frame().frame };
    const json = { frames: { "a.png": still, "b.png": still }, animations: { run: ["b.png", "a.png", "a.png"] } };
    expect(shown(json, { fps: 5 })).toBe("1100001100");
  });
});

it.each([
  [{ layers: [] }, /expected a sprite sheet/],
  [{ frames: {} }, /got none/],
  [{ frames: { "a.png": {} } }, /frame a.png: expected a frame of x, y, w and h/],
  [aseprite({}, [frame(0)]), /frame 0: duration/],
  [aseprite({ to: 4 }), /tag run: to: .* 1 to 3, got 4/],
  [aseprite({ direction: "sideways" }), /tag run: direction/],
  [aseprite({ repeat: "999999" }), /over 1000000 frames/],
  [{ ...aseprite({}), animations: { run: ["0"] } }, /two called run/],
  [{ frames: [frame()], animations: { run: ["b.png"] } }, /animation run: .*"b.png"/],
  [{ frames: [frame()], meta: { related_multi_packs: ["b.json"] } }, /several packs/],
])("refuses a faulty sheet, %#", (json, message) => expect(() => readSheet("sheet", json, 10, [])).toThrow(message));
