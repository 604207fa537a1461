import fc from "fast-check";
import { it } from "vitest";
import { checkLaw, PROPERTIES } from "./properties.ts";

// A scene is played for many ticks, so a tenth as many are tried as of other properties.
it.each(Object.entries(PROPERTIES))("%s", (_, property) => {
  const { numRuns, seed } = fc.readConfigureGlobal();
  checkLaw(property, Math.ceil(numRuns / 10), seed);
});
