// A game's controls in words, for the device that is in use.
import { labelOf } from "../../../core/src/internal.ts";
import type { ButtonBinding, ControlsOptions, StickBinding } from "../input/bindings.ts";
import { checkedCodes } from "../input/key-codes.ts";
import { listed } from "../input/wiring.ts";
import type { Device } from "../menu/menu.ts";

/** What is printed on each key, by its code, where the browser says. */
export type KeyCaps = Pick<ReadonlyMap<string, string>, "get">;

const ARROWS: Record<string, string> = { arrowleft: "←", arrowup: "↑", arrowright: "→", arrowdown: "↓" };
const THUMBS = { left: "Drag on the left", right: "Drag on the right", anywhere: "Drag anywhere" };

/** Each control that the device works, with the ways to work it. Controls of one name share a line. */
export function hintsFor(
  device: Device,
  bound: readonly ControlsOptions<string, string>[],
  caps?: KeyCaps,
): [name: string, ways: string][] {
  const lines = new Map<string, string[]>();
  const add = (name: string, ways: string[]): unknown => lines.set(name, [...(lines.get(name) ?? []), ...ways]);
  for (const { sticks = {}, buttons = {} } of bound) {
    for (const [name, binding] of Object.entries(sticks)) add(name, stickWays(device, binding, caps));
    for (const [name, binding] of Object.entries(buttons)) {
      // A choice has a button for each of its values.
      add(name.replace(/ \d+$/, ""), buttonWays(device, binding, caps));
    }
  }
  return [...lines]
    .filter(([, ways]) => ways.length > 0)
    .map(([name, ways]) => [labelOf(name), [...new Set(ways)].join(" or ")]);
}

function stickWays(device: Device, { keys, pad, touch }: StickBinding, caps?: KeyCaps): string[] {
  if (device === "pad") return listed(pad).map(padName);
  if (device === "touch") return listed(touch).map((place) => THUMBS[place.trim().toLowerCase() as typeof place]);
  return listed(keys).map((set) => {
    const name = typeof set === "string" ? set.trim().toLowerCase() : "";
    if (name === "arrows") return "the arrows";
    const codes = typeof set === "string" ? [...name] : [set.up, set.left, set.down, set.right].flatMap(listed);
    return codes.map((key) => keyName(key, caps)).join(" ");
  });
}

function buttonWays(device: Device, { keys, mouse, pad, touch }: ButtonBinding, caps?: KeyCaps): string[] {
  if (device === "pad") return listed(pad).map(padName);
  if (device === "touch") return listed(touch).map((given) => `Tap ${typeof given === "string" ? given : given.label}`);
  return [...listed(keys).map((key) => keyName(key, caps)), ...listed(mouse).map((button) => `${button} click`)];
}

function keyName(key: string, caps?: KeyCaps): string {
  const codes = checkedCodes("runGame", key);
  // Either Shift is just "Shift".
  if (codes.length > 1) return labelOf(codes[0].replace(/left$/, ""));
  const [code] = codes;
  const letter = code.match(/^key(.)$/)?.[1].toUpperCase();
  if (letter) return caps?.get(`Key${letter}`)?.toUpperCase() ?? letter;
  return ARROWS[code] ?? labelOf(code.startsWith("digit") ? code.slice(-1) : key.trim() || code);
}

function padName(part: string): string {
  return labelOf(part).replace(/^Dpad/, "D-pad");
}
