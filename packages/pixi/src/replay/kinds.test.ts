import * as carom from "carom";
import { expect, it } from "vitest";
import { ENGINE_COMPONENTS, kindsIn } from "./kinds.ts";

const { component, createWorld, defineGame, Position, spawn } = carom;

it("knows every component of the engine's", () => {
  const exported = Object.values(carom).filter((value) => typeof value === "function" && "fields" in value);
  expect(ENGINE_COMPONENTS.toSorted()).toEqual(exported.map(({ name }) => name).toSorted());
});

it("gives each of a game's own components a colour", () => {
  const [Hero, Coin] = [component("Hero"), component("Coin")];
  const world = createWorld(defineGame({ name: "test", components: [Position, Hero, Coin], systems: [] }));
  const kinds = [[Coin], [Coin, Hero], [Coin], []].map((own) => spawn(world, Position, ...own)).map(kindsIn(world));
  expect(kinds.map(({ name }) => name)).toEqual(["Coin", "Hero", "Coin", ""]);
  expect(new Set(kinds.map(({ color }) => color)).size).toBe(3);
});
