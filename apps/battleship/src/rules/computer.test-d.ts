// Hidden state cannot leak to the computer: `tsc` fails if its view, or its other arguments, gain anything.
import { expectTypeOf } from "vitest";
import type { Posn } from "./board.ts";
import type { ComputerView, chooseShot, Level } from "./computer.ts";

type Answered =
  | { readonly shot: Posn; readonly answer: "miss" | "hit" }
  | {
      readonly shot: Posn;
      readonly answer: "sunk";
      readonly ship: { readonly name: string; readonly posns: readonly Posn[] };
    };

interface KnownToBoth {
  readonly columns: number;
  readonly rows: number;
  readonly fleet: readonly { readonly name: string; readonly length: number }[];
}

expectTypeOf<ComputerView>().toEqualTypeOf<readonly Answered[]>();
expectTypeOf<Parameters<typeof chooseShot>>().toEqualTypeOf<[Level, KnownToBoth, ComputerView, () => number]>();
