// The half of the benchmark that runs in a browser, as the peers need one.
import { TiledResource } from "@excaliburjs/plugin-tiled";
import {
  Body,
  Collider,
  component,
  createGrid,
  createWorld,
  defineGame,
  Polygon,
  Position,
  Static,
  spawn,
  step,
  type World,
} from "carom";
import { type Level, loadLevel, readLevels } from "carom/levels";
import { createCamera, createStage, drawLevel } from "carom/pixi";
import * as Phaser from "phaser";
import { type Format, mapOf } from "./maps.ts";

/** Each goes from a file's text to a map, and returns a function that counts its tiles. None opens an image. */
const READERS = {
  async Carom(text: string): Promise<() => number> {
    const { layers } = await read(text);
    return () =>
      layers
        .flatMap((layer) => (layer.kind === "tiles" ? layer.chunks : []))
        .reduce((sum, { cells }) => sum + countOf(cells, Boolean), 0);
  },
  async Phaser(text: string): Promise<() => number> {
    // With no object for an empty cell, which is its quicker way.
    const map = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled("map", JSON.parse(text), true);
    return () =>
      ((map?.layers ?? []) as Phaser.Tilemaps.LayerData[]).reduce(
        (sum, { data }) => sum + countOf(data.flat(), Boolean),
        0,
      );
  },
  async Excalibur(text: string): Promise<() => number> {
    const fileLoader = async (_: string, type: string): Promise<unknown> => (type === "json" ? JSON.parse(text) : text);
    const map = new TiledResource(text[0] === "{" ? "map.tmj" : "map.tmx", {
      headless: true,
      strict: false,
      fileLoader,
    });
    await map.load();
    return () => map.getTileLayers().reduce((sum, { data }) => sum + countOf(data, Boolean), 0);
  },
};

export type Reader = keyof typeof READERS;

function countOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return items.reduce((sum, item) => sum + Number(counts(item)), 0);
}

async function read(text: string): Promise<Level> {
  return (await readLevels("map", { read: () => text }))[0];
}

const Coin = component("Coin");
const grid = createGrid({ width: 1, height: 1 });
const game = defineGame({
  name: "levels",
  components: [Position, Collider, Polygon, Static, Body, Coin],
  grids: { grid },
  systems: [],
});

export const trials = {
  /** The time of the first read, as a game reads a map once. */
  async read(reader: Reader, side: number, format: Format): Promise<{ time: number; tiles: number }> {
    const text = mapOf(side, format);
    const start = performance.now();
    const count = await READERS[reader](text);
    return { time: performance.now() - start, tiles: count() };
  },

  /** The times of several loads, each in place of the last. */
  async load(side: number): Promise<number[]> {
    const level = await read(mapOf(side, "XML, zlib"));
    const world = createWorld(game, { capacity: side * side });
    const coin = (own: World, { shape }: Level["objects"][number]): number =>
      spawn(own, Coin, Static, Position(shape), Collider({ radius: 5 }));
    return Array.from({ length: side > 500 ? 2 : 10 }, () => {
      const start = performance.now();
      loadLevel(world, level, { grid, solid: "Ground", spawn: { coin } });
      const time = performance.now() - start;
      step(world);
      return time;
    });
  },

  /** The script's time in each frame, as a camera circles in the map's corner and tiles are animated. */
  async frames(side: number): Promise<number[]> {
    const sheet = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
    sheet.getContext("2d")?.fillRect(0, 0, 256, 256);
    const level = await read(mapOf(side, "XML, zlib", sheet.toDataURL()));
    const stage = await createStage({ container: document.body, width: 960, height: 544 });
    const camera = createCamera(stage);
    const drawn = drawLevel(camera.space, level);
    await drawn.ready;
    const [world, times]: [World, number[]] = [createWorld(game, { capacity: 1 }), []];
    while (world.tick < 660) {
      await new Promise(requestAnimationFrame);
      step(world);
      const start = performance.now();
      camera.lookAt({ x: 800 + 200 * Math.cos(world.tick / 50), y: 800 + 200 * Math.sin(world.tick / 50) });
      drawn.draw(world);
      stage.render();
      times.push(performance.now() - start);
    }
    return times.slice(60);
  },
};

Object.assign(window, { trials });
