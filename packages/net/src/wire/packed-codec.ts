// A declared input is sent as its codes. As many as fit are the digits of one varint, each in the base of its own size.
import type { InputLayout } from "../../../core/src/internal.ts";
import { type InputCodec, readInput, writeInput } from "./input-codec.ts";

/** Seven bytes of a varint. */
const GROUP_VALUES = 2 ** 49;

/** Codes from `start` up to `end`, which together can have `values` values. */
interface Group {
  readonly start: number;
  end: number;
  values: number;
}

/** Without a layout, inputs are any JSON data. */
export function codecFor(layout: InputLayout | undefined): InputCodec {
  if (!layout) return { write: writeInput, read: readInput };
  const { sizes } = layout;
  const groups = groupsOf(sizes);
  const codes = new Int32Array(sizes.length);
  return {
    write(writer, input): void {
      layout.packSeat(input, codes, 0);
      for (const { start, end } of groups) {
        let value = 0;
        for (let at = end - 1; at >= start; at--) value = value * sizes[at] + codes[at];
        writer.count(value);
      }
    },
    read(reader): unknown {
      for (const { start, end, values } of groups) {
        let value = reader.count();
        if (value >= values) throw reader.damaged("its input is none that the game's controls can give");
        for (let at = start; at < end; at++) {
          codes[at] = value % sizes[at];
          value = (value - codes[at]) / sizes[at];
        }
      }
      return layout.unpackSeat(codes, 0);
    },
  };
}

function groupsOf(sizes: readonly number[]): Group[] {
  const groups = [{ start: 0, end: 0, values: 1 }];
  for (const [at, size] of sizes.entries()) {
    const last = groups[groups.length - 1];
    if (last.values * size <= GROUP_VALUES) Object.assign(last, { end: at + 1, values: last.values * size });
    else groups.push({ start: at, end: at + 1, values: size });
  }
  return groups;
}
