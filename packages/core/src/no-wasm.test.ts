import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";

// Each test is a new process, in which no kernel has been loaded.
beforeEach(() => void vi.resetModules());
afterEach(() => void vi.unstubAllGlobals());

/** The checksum of a pile of balls, which needs both kernels. */
async function pile() {
  const { Body, Collider, Position, Velocity, checksum, createWorld, defineGame, physics, spawn, step } = await import(
    "carom"
  );
  const systems = [physics({ gravity: { x: 0, y: 0.5 }, bounds: { x: 0, y: 0, width: 30, height: 100 } })];
  const world = createWorld(defineGame({ name: "pile", components: [Position, Velocity, Collider, Body], systems }));
  for (let i = 0; i < 8; i++) {
    spawn(world, Position({ x: 10 + (i % 3), y: 90 - 11 * i }), Velocity(), Collider({ radius: 5 }), Body());
  }
  for (let tick = 0; tick < 60; tick++) step(world);
  return checksum(world);
}

const refusal = new WebAssembly.CompileError("Refused");
function refuse() {
  throw refusal;
}

describe.each([
  ["is missing", undefined, expect.any(TypeError)],
  ["cannot be compiled", { Module: refuse }, refusal],
  ["cannot be instantiated", { Module: WebAssembly.Module, Instance: refuse }, refusal],
])("where WebAssembly %s", (_, stub, cause) => {
  it("an error names the import, and has the cause", async () => {
    vi.stubGlobal("WebAssembly", stub);
    const message = expect.stringContaining('import "carom/no-wasm"');
    await expect(pile()).rejects.toMatchObject({ message, cause });
  });

  it("the import gives the same bits, even after that error", async () => {
    const expected = await pile();
    vi.resetModules();
    vi.stubGlobal("WebAssembly", stub);
    const { searchBackend } = await import("carom");
    expect(searchBackend).toThrow("collision search could not load");
    await import("carom/no-wasm");
    expect([await pile(), searchBackend()]).toEqual([expected, "javascript"]);
  });
});

/** The checksum of each tick of a game with spin, polygons, every joint, a character, a grid and bounces. */
async function workshop() {
  const { checksum, createWorld, step } = await import("carom");
  const { workshopGame } = await import("./fixtures/workshop-game.ts");
  const world = createWorld(workshopGame, { capacity: 100 });
  return Array.from({ length: 300 }, () => {
    step(world);
    return checksum(world);
  });
}

it("gives the same bits in every tick of a game that has all of physics", async () => {
  const expected = await workshop();
  vi.resetModules();
  vi.stubGlobal("WebAssembly", undefined);
  await import("carom/no-wasm");
  expect(await workshop()).toEqual(expected);
});

it("still uses WebAssembly where it runs", async () => {
  await import("carom/no-wasm");
  expect((await import("carom")).searchBackend()).toBe("wasm-simd");
});
