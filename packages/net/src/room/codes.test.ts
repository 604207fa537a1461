import { expect, it } from "vitest";
import { parseCode, spellCode } from "./codes.ts";

it.each([
  "7K0-1MX-9TD",
  " 7k01mx9td\n",
  "7ko lmx 9td",
  "7KO–IMX—9TD.",
  "７Ｋ０１ＭＸ９ＴＤ",
  '"7K0_1MX\u200b9TD"',
  "https://example.org/survivor/?mode=together&room=7K0-1MX-9TD#top",
  "example.org/?room=7k0%201mx%209td",
])("reads %j as the code that was meant", (typed) => {
  expect(spellCode(parseCode(typed))).toBe("7K0-1MX-9TD");
});

it.each(["", "7K0-1MX-9T", "7K0-1MX-9TDD", "7K0-1MX-9TU", "7K0-1MX-9TÄ", "https://example.org/", "x".repeat(1e6)])(
  "refuses what is no code (%#)",
  (typed) => {
    expect(() => parseCode(typed)).toThrow(/^A code has nine letters and digits, .{20,120} is not one\.$/);
  },
);
