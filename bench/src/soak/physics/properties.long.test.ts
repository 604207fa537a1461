import fc from "fast-check";
import { it } from "vitest";
import { checkProperty, PROPERTIES } from "./properties.ts";

// A scene is played for many ticks, so a tenth as many are tried as of other properties.
it.each(Object.entries(PROPERTIES))("%s", (_, property) => {
  const { numRuns, seed } = fc.readConfigureGlobal();
  for (const ordinary of [true, false]) checkProperty(property, { ordinary }, Math.ceil(numRuns / 10), seed);
});
