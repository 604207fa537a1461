import { expect, it, vi } from "vitest";
import { linkTo, parseLink } from "./link.ts";

const parse = (search) => parseLink(search, ["classic"]);

it.each([
  "?mode=classic&seed=7",
  "?seed=7&mode=classic&utm_source=chat",
  "?MODE=Classic&Seed=007",
  "?mode=+classic%20&seed=%207%0A",
  "?mode=classic&seed=%EF%BC%97",
])("reads %s", (search) => {
  expect(parse(search)).toEqual({ mode: "classic", seed: "7" });
});

it("takes missing and empty values as not given", () => {
  expect([parse(""), parse("?mode=&seed=+")]).toEqual([{}, {}]);
});

it("takes a word, or zero, as a seed", () => {
  expect([parse("?seed=Blue++Moon").seed, parse("?seed=00").seed]).toEqual(["blue moon", "0"]);
});

it("takes the seed “daily” as today's date in UTC", () => {
  vi.setSystemTime(new Date("2031-03-09T23:30:00-05:00"));
  expect([parse("?seed=Daily").seed, parse("?seed=today").seed]).toEqual(["2031-03-10", "2031-03-10"]);
  vi.useRealTimers();
});

it("carries settings there and back", () => {
  const link = { mode: "classic", seed: "7", settings: "10 760 10 100" };
  expect([linkTo(link), parse(linkTo(link))]).toEqual(["?mode=classic&seed=7&settings=10+760+10+100", link]);
  expect(linkTo({ mode: "classic", seed: "7", settings: undefined })).toBe("?mode=classic&seed=7");
});

it("names a mode that there is not, and a seed that is too long", () => {
  expect(() => parse("?mode=clasic")).toThrow("the mode “clasic”, but the game has only: classic.");
  expect(() => parse(`?seed=${"9".repeat(101)}`)).toThrow(/seed, “9{40}…”, is longer than 100 characters/);
});
