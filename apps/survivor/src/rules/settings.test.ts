import fc from "fast-check";
import { expect, it } from "vitest";
import { completeSettings, formatSettings, parseSettings } from "./settings.ts";

const values = (answer, asked) => Object.values(parseSettings(answer, asked));

it("takes the number of zombies, box size, move size and sleep time, in that order", () => {
  expect(parseSettings("3 400 7 50")).toEqual({ zombies: 3, box: 400, move: 7, sleep: 50 });
});

it.each(["", "  ", "10 760 10 100", "0 0 0 0", "-1 -760 -0 −5", "10", "10 760"])(
  "gives the defaults for %j",
  (answer) => {
    expect(values(answer)).toEqual([10, 760, 10, 100]);
  },
);

it.each([
  "3,400,7,50",
  "3; 400;7 , 50;",
  "\t3\t400   7 50\r\n",
  "3+400+7+50",
  "３，４００　７ ５０",
  "\ufeff3\u00a0400\u200b 07 50",
])("reads %j", (answer) => {
  expect(values(answer)).toEqual([3, 400, 7, 50]);
});

it.each([
  ["10,760,10,100", [10, 760, 10, 100]],
  ["10,760,100,100", [10, 760, 100, 100]],
  ["10,760,5", [10, 760, 5, 100]],
  ["5,400 8;50", [5, 400, 8, 50]],
  ["2, 500", [2, 500, 10, 100]],
  ["10,000", [10_000, 760, 10, 100]],
  ["10 1,500", [10, 1500, 10, 100]],
  ["2,500 1,500 10 1,000", [2500, 1500, 10, 1000]],
  [",,,50", [10, 760, 10, 50]],
  ["3; ;5;", [3, 760, 5, 100]],
  ["3\t\t\t50", [3, 760, 10, 50]],
])("reads %j in the one way that makes sense", (answer, meant) => {
  expect(values(answer)).toEqual(meant);
});

it("never misreads numbers whose thousands are grouped", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const meant = fc.tuple(whole(1, 50_000), whole(40, 10_000), whole(1, 40), whole(1, 10_000));
  fc.assert(
    fc.property(meant, whole(1, 4), fc.constantFrom(" ", ", ", ";", "\t"), (all, length, mark) => {
      const typed = all.slice(0, length);
      let read = typed;
      try {
        read = values(typed.map((value) => value.toLocaleString("en")).join(mark)).slice(0, length);
      } catch (error) {
        expect(error.message).toMatch("could be one value or two");
      }
      expect(read).toEqual(typed);
    }),
    { numRuns: 1000 },
  );
});

it("allows 10,000 zombies and more", () => {
  expect([values("10000")[0], values("50000")[0]]).toEqual([10_000, 50_000]);
});

it.each([
  ["ten", "The number of zombies, “ten”, is not a whole number."],
  ["10 760 2.5", "The move size, “2.5”, is not a whole number."],
  ["10 1/2", "The box size, “1/2”, is not a whole number."],
  ["1 760 10 1e3", "The sleep time, “1e3”, is not a whole number."],
  ["10 760 10 100 7", "“7” is one value too many: enter at most 4."],
  ["50001", "The number of zombies, “50001”, is more than the limit of 50000."],
  ["1 99999999999999999999999", "The box size, “99999999999999999999999”, is more than the limit of 10000."],
  ["1 39", "The box size, “39”, is less than the least, 40."],
  ["1 100 101", "The move size, “101”, is more than the box size, 100."],
  ["1 760 10 10001", "The sleep time, “10001”, is more than the limit of 10000."],
  ["10 000", "“10 000” reads as two values. For one, write 10000."],
  ["2,500", "“2,500” could be one value or two. Write 2500 for one, or 2 500 for two."],
  ["2,500, 400, 10", "“2,500” could be one value or two."],
  ["2\u202f500", "“2,500” could be one value or two."],
  ["60,500", "“60,500” could be one value or two."],
  ["100,000", "The number of zombies, “100000”, is more than the limit of 50000."],
  ["1,000,000", "The number of zombies, “1000000”, is more than the limit of 50000."],
  ["2.500", "The number of zombies, “2.500”, is not a whole number."],
  ["2'500", "The number of zombies, “2'500”, is not a whole number."],
  ["10;760;2,5", "“2,5” could be a fraction. Write a whole number, or 2 5 for two values."],
  [",50", "A value is missing before “50”. Write 0 for its default, or take out the extra mark."],
  ["10,,760,10,100", "A value is missing before “760”."],
  ["1 ".repeat(101), "is longer than the limit of 200 characters."],
])("names what is wrong with %j", (answer, message) => {
  expect(() => parseSettings(answer)).toThrow(message);
});

it("takes only the number of zombies, where only that is asked", () => {
  expect(values("3", ["zombies"])).toEqual([3, 760, 10, 100]);
  expect(values("2,500", ["zombies"])[0]).toBe(2500);
  expect(() => parseSettings("3 400", ["zombies"])).toThrow(
    "“400” is one value too many: enter only the number of zombies.",
  );
});

it("checks settings that come from a replay as it checks typed ones", () => {
  expect(() => completeSettings({ zombies: "many" })).toThrow(/“many”, is not a whole number/);
  expect(() => completeSettings({ zombies: 1e9 })).toThrow(/more than the limit/);
});

it("reads back whatever it has written", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const settings = fc.record({
    zombies: whole(1, 50_000),
    box: whole(40, 10_000),
    move: whole(1, 40),
    sleep: whole(1, 10_000),
  });
  fc.assert(
    fc.property(settings, (given) => {
      expect(parseSettings(formatSettings(given))).toEqual(given);
    }),
  );
});
