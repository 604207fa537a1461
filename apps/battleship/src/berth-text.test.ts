import { describe, expect, it } from "vitest";
import { formatBerths, parseBerths } from "./berth-text.ts";
import { USUAL_SEA } from "./rules/index.ts";

const OVERLAPPING = [0, 1, 2, 3, 8].map((x) => ({ x, y: 4, vertical: x === 2 }));
const TEXT = "0,4,across 1,4,across 2,4,down 3,4,across 8,4,across";

describe("a saved arrangement", () => {
  it("comes back as it was, overlaps and all", () => {
    expect([formatBerths(OVERLAPPING), parseBerths(TEXT, USUAL_SEA)]).toEqual([TEXT, OVERLAPPING]);
  });

  it.each([undefined, "", "null", TEXT.slice(0, -2), `-${TEXT}`, `${TEXT} 0,0,down`, TEXT.replace("8", "9")])(
    "is ignored if it reads %j",
    (text) => expect(parseBerths(text, USUAL_SEA)).toBeUndefined(),
  );
});
