// Aseprite's JSON, with its frames as a hash or an array, and Pixi's, which has `animations` in place of tags.
import type { SpritesheetFrameData } from "pixi.js";
import { badInput, checkChoice, checkWhole, isRecord } from "../../../core/src/internal.ts";
import { DIRECTIONS, type Timeline, timelineOf } from "./timeline.ts";

export interface SheetData {
  readonly frames: readonly SpritesheetFrameData[];
  /** Each tag and animation, and each frame by its own name. */
  readonly timelines: ReadonlyMap<string, Timeline>;
  /** Those that are not a single frame's. */
  readonly tags: readonly string[];
  readonly image: unknown;
  readonly scale: number;
}

/** Of all its animations, with their repeats. */
const MAX_SHOWN_FRAMES = 1_000_000;

export function readSheet(where: string, json: unknown, fps: number, once: readonly string[]): SheetData {
  if (!isRecord(json) || !(isRecord(json.frames) || Array.isArray(json.frames)))
    throw badInput(where, "a sprite sheet from Aseprite or for Pixi, with its frames", json);
  const meta = isRecord(json.meta) ? json.meta : {};
  if (Array.isArray(meta.related_multi_packs) && meta.related_multi_packs.length > 0)
    throw new Error(`${where}: expected a sheet with one image, got one of several packs. Export it as one.`);
  const named = Array.isArray(json.frames)
    ? json.frames.map((frame, index): [string, unknown] => [String(frame?.filename ?? index), frame])
    : Object.entries(json.frames);
  if (named.length === 0) throw new Error(`${where}: expected a sheet with frames, got none.`);
  const frames = named.map(([name, frame]) => checkedFrame(`${where}: frame ${name}`, frame));
  const indices = new Map(named.map(([name], index) => [name, index]));
  const durationOf = (frame: number): number => frames[frame].duration ?? 1000 / fps;

  const tagged = new Map<string, Timeline>();
  let shown = 0;
  function add(name: string, order: number[], direction: (typeof DIRECTIONS)[number], repeats: number): void {
    if (tagged.has(name)) throw new Error(`${where}: expected each tag to have its own name, got two called ${name}.`);
    shown += order.length * (repeats || 1);
    if (shown > MAX_SHOWN_FRAMES) throw new Error(`${where}: its animations show over ${MAX_SHOWN_FRAMES} frames.`);
    // A ping-pong counts each way.
    const single = direction.startsWith("pingpong") && order.length > 1 ? 2 : 1;
    tagged.set(name, timelineOf(order, durationOf, direction, once.includes(name) ? single : repeats));
  }

  for (const tag of Array.isArray(meta.frameTags) ? meta.frameTags : []) {
    const { name, from, to, direction = "forward", repeat = 0 } = tag ?? {};
    if (typeof name !== "string") throw badInput(`${where}: a tag's name`, "text", name);
    const at = `${where}: tag ${name}`;
    // Aseprite can leave out empty frames, and then its tags count frames that are not there.
    checkWhole(`${at}: from`, from, 0, frames.length - 1);
    checkWhole(`${at}: to`, to, from, frames.length - 1);
    checkChoice(`${at}: direction`, direction, DIRECTIONS);
    checkWhole(`${at}: repeat`, Number(repeat), 0, MAX_SHOWN_FRAMES);
    const order = Array.from({ length: to - from + 1 }, (_, index) => from + index);
    add(name, order, direction, Number(repeat));
  }
  for (const [name, names] of Object.entries(isRecord(json.animations) ? json.animations : {})) {
    const at = `${where}: animation ${name}`;
    if (!Array.isArray(names) || names.length === 0) throw badInput(at, "a list of frames", names);
    const missing = names.findIndex((each) => !indices.has(each));
    if (missing >= 0) throw badInput(at, "the names of its frames", names[missing]);
    const order = names.map((each) => indices.get(each) as number);
    add(name, order, "forward", 0);
  }
  for (const name of once) checkChoice(`${where}: once`, name, [...tagged.keys()]);

  const scale = Number(meta.scale ?? 1);
  if (!(Number.isFinite(scale) && scale > 0)) throw badInput(`${where}: meta.scale`, "a number above 0", meta.scale);
  const stills = [...indices].map(([name, index]) => [name, timelineOf([index], durationOf, "forward", 0)] as const);
  return { frames, timelines: new Map([...stills, ...tagged]), tags: [...tagged.keys()], image: meta.image, scale };
}

function checkedFrame(where: string, given: unknown): SpritesheetFrameData & { readonly duration?: number } {
  const { frame, duration } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (!isRecord(frame) || !["x", "y", "w", "h"].every((side) => (frame[side] as number) >= 0))
    throw badInput(where, "a frame of x, y, w and h", frame);
  if (duration !== undefined && !(Number.isFinite(duration) && (duration as number) > 0))
    throw badInput(`${where}: duration`, "milliseconds above 0", duration);
  return given as SpritesheetFrameData;
}
