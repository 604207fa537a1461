import { checksum, count, Position, playReplay, read, replayFromLink, replayToLink, select } from "carom";
import { describe, expect, it } from "vitest";
import { Hand, Loose, MAX_TICKS, playground, SCENES, SIZE, Timeline } from "./index.ts";

function wait(timeline, ticks) {
  for (let i = 0; i < ticks; i++) timeline.advance();
}

/** Drags the last loose body upwards for a second, and returns it. */
function lift(timeline) {
  const body = select(timeline.world, Loose).at(-1);
  const { x, y } = read(timeline.world, body, Position);
  for (let i = 0; i < 60; i++) timeline.advance({ x, y: y - 2 * i, pressed: i === 0 });
  return body;
}

describe.each(Object.keys(SCENES))("the scene %s", (scene) => {
  it("keeps its bodies in the room through a drag, and comes out the same from a link and after a scrub", () => {
    const timeline = new Timeline(scene);
    const { world } = timeline;
    wait(timeline, 100);
    lift(timeline);
    expect(count(world, Hand)).toBe(1);
    wait(timeline, 140);
    const places = select(world, Loose).map((body) => read(world, body, Position));
    expect(places.filter(({ x, y }) => !(x > 0 && x < SIZE.width && y > 0 && y < SIZE.height))).toEqual([]);

    const end = checksum(world);
    timeline.seek(130);
    expect(checksum(playReplay(playground, replayFromLink(replayToLink(timeline.replay(), ""))))).toBe(end);
    timeline.seek(300);
    expect(checksum(world)).toBe(end);
  });
});

describe("a timeline", () => {
  it("has a dragged body follow the pointer, and fall when it is let go", () => {
    const timeline = new Timeline("pyramid");
    const ball = lift(timeline);
    expect(read(timeline.world, ball, Position).y).toBeCloseTo(450, -1);
    wait(timeline, 90);
    expect(read(timeline.world, ball, Position).y).toBeCloseTo(564, 0);
  });

  it("drops its future at the first input after a scrub", () => {
    const timeline = new Timeline("cradle");
    wait(timeline, 300);
    timeline.seek(50);
    wait(timeline, 10);
    expect(timeline.length).toBe(300);
    lift(timeline);
    expect(timeline.length).toBe(120);
    expect(checksum(playReplay(playground, timeline.replay()))).toBe(checksum(timeline.world));
  });

  it("notices a replay that comes out differently", () => {
    const timeline = new Timeline("cradle");
    lift(timeline);
    const replay = timeline.replay();
    const opened = [replay, { ...replay, inputs: replay.inputs.map(() => undefined) }].map((one) => new Timeline(one));
    for (let i = 0; i < 60; i++) for (const one of opened) one.check();
    expect(opened.map(({ diverged }) => diverged)).toEqual([false, true]);
  });

  it("ends after ten minutes", () => {
    const timeline = new Timeline("cradle");
    wait(timeline, MAX_TICKS + 5);
    expect(timeline.replay().inputs).toHaveLength(MAX_TICKS);
  });
});
