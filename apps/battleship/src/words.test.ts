import { describe, expect, it } from "vitest";
import { headlineFor } from "./words.ts";

describe("the headline", () => {
  it.each([
    [12, "You beat the computer by 12", "I beat the computer by 12"],
    [-3, "The computer beat you by 3", "The computer beat me by 3"],
    [0, "You tied with the computer", "I tied with the computer"],
  ])("for a lead of %i is “%s”, and is pasted as “%s”", (lead, shown, pasted) => {
    expect([headlineFor(lead), headlineFor(lead, "I", "me")]).toEqual([shown, pasted]);
  });
});
