import type { Control, DeclaredInput } from "carom";
import { labelOf } from "../../../core/src/internal.ts";
import type { ButtonBinding, ChoiceBinding, StickBinding } from "./bindings.ts";

/** A point's is a stick, which moves it. The pointer does so too. */
export type Binding = StickBinding | ButtonBinding | ChoiceBinding;

/** Sticks take these in turn, and then points do. */
const STICKS: readonly StickBinding[] = [
  { keys: "wasd", pad: ["leftStick", "dpad"], touch: "left" },
  { keys: "arrows", pad: "rightStick", touch: "right" },
  { keys: "ijkl" },
];
const BUTTONS: readonly ButtonBinding[] = [
  { keys: ["Space", "KeyZ"], pad: "a" },
  { keys: ["KeyX", "Shift"], pad: "b" },
  { keys: "KeyC", pad: "x" },
  { keys: "KeyV", pad: "y" },
  { keys: "KeyF", pad: "rightTrigger" },
  { keys: "KeyG", pad: "leftTrigger" },
];
const NUMBER_KEYS = 9;

/** By name, in the order of the declaration. Those past the end of the lists get no keys. */
export function usualBindings(input: DeclaredInput): Record<string, Binding> {
  const named = (kind: Control["kind"]): string[] => Object.keys(input).filter((name) => input[name].kind === kind);
  const [sticks, points] = [named("stick"), named("point")];
  const bindings: Record<string, Binding> = {};
  for (const [index, name] of [...sticks, ...points].entries()) {
    const { keys, pad, touch } = STICKS[index] ?? {};
    const isAlone = sticks.length + points.length === 1;
    bindings[name] = {
      keys: isAlone ? ["wasd", "arrows"] : keys,
      pad,
      touch: index < sticks.length ? touch : undefined,
    };
  }
  for (const [index, name] of named("button").entries()) {
    const isClicked = index === 0 && points.length > 0;
    // With no stick, a tap on the stage is this button.
    const pointing = isClicked && sticks.length === 0 ? {} : { touch: labelOf(name), mouse: isClicked ? "left" : [] };
    bindings[name] = { ...BUTTONS[index], ...pointing } as ButtonBinding;
  }
  for (const [index, name] of named("choice").entries()) {
    const { count } = input[name] as Control & { kind: "choice" };
    const keys = Array.from({ length: Math.min(count, NUMBER_KEYS) }, (_, value) => `Digit${value + 1}`);
    const touch = labelOf(name);
    const first: ChoiceBinding = {
      keys,
      next: { keys: "KeyE", pad: "rightShoulder", touch },
      previous: { keys: "KeyQ", pad: "leftShoulder" },
    };
    bindings[name] = index === 0 ? first : { next: { touch } };
  }
  return bindings;
}
