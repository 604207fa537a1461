import type { Bounds, ButtonSample, Game, Point } from "carom";
import { badInput, checkOptions, layoutFor } from "../../../core/src/internal.ts";
import type { Stage } from "../stage.ts";
import type { ButtonBinding, ChoiceBinding, ControlsOptions, StickBinding } from "./bindings.ts";
import { createControls } from "./controls.ts";
import { createPointer } from "./pointer.ts";
import type { PointerOptions } from "./pointer-space.ts";
import { type Binding, usualBindings } from "./usual-bindings.ts";

/** One player's part of a game's input. */
export type SeatInput<Input> = Input extends readonly (infer Each)[] ? NonNullable<Each> : Input;

/** What `controlsFor` takes besides the game. */
export interface GameControlsOptions<Sample = Record<string, unknown>>
  extends PointerOptions,
    Pick<ControlsOptions<string, string>, "gamepad" | "container"> {
  /** A game with a `point` needs it, for the pointer. */
  readonly stage?: Stage;
  /** For any control, what works it in place of the usual. A point's is a stick's, which moves it. */
  readonly bindings?: {
    readonly [Name in keyof Sample]?: Sample[Name] extends Point
      ? StickBinding
      : Sample[Name] extends number
        ? ChoiceBinding
        : ButtonBinding;
  };
}

/** One player's controls for a game that declares its input. */
export interface GameControls<Sample> {
  /** Call it once for each tick. */
  sample(): Sample;
  /** Forgets the presses that have not been sampled. A loop's `resume` does this by itself. */
  reset(): void;
  /** Stops listening, and removes the on-screen controls. */
  destroy(): void;
}

/** A stick takes a point across its area in this long. */
const CROSSING_SECONDS = 1.5;

/** Listens for all that one player can do in a game that declares its `input`, by the usual keys, pad and touch. */
export function controlsFor<State, Input, Options>(
  game: Game<State, Input, Options>,
  options: GameControlsOptions<NoInfer<SeatInput<Input>>> = {},
): GameControls<SeatInput<Input>> {
  checkOptions("controlsFor", options, ["stage", "camera", "bindings", "gamepad", "container"]);
  const layout = layoutFor(game ?? {});
  if (!layout) throw badInput("controlsFor", "a game that declares its input", game?.name ?? game);
  const { stage, camera, gamepad, container } = options;
  const given = (options.bindings ?? {}) as Record<string, Binding>;
  const declared = Object.entries(layout.input);
  checkOptions("controlsFor: bindings", given, Object.keys(layout.input));
  const bindings = usualBindings(layout.input);
  const [sticks, buttons]: [Record<string, StickBinding>, Record<string, ButtonBinding>] = [{}, {}];
  for (const [name, control] of declared) {
    const binding = given[name] ?? bindings[name];
    if (control.kind === "button") buttons[name] = binding as ButtonBinding;
    else if (control.kind === "choice")
      Object.assign(buttons, buttonsOf(name, control.count, binding as ChoiceBinding));
    else sticks[name] = binding as StickBinding;
  }
  const firstOf = (kind: string): string | undefined => declared.find(([, control]) => control.kind === kind)?.[0];
  const [pointed, firstButton] = [firstOf("point"), firstOf("button")];
  if (pointed && !stage) throw badInput("controlsFor: stage", `a stage, for the point ${pointed}`, stage);
  if (camera && !pointed) throw badInput("controlsFor: camera", "none, as the game has no point", camera);
  const tapped = firstButton && !firstOf("stick") && !given[firstButton] ? firstButton : undefined;

  const controls = createControls({ sticks, buttons, gamepad, container });
  const pointer = pointed && stage ? createPointer(stage, { camera }) : undefined;
  /** Points and choices stay where they were left. */
  const last: Record<string, unknown> = { ...layout.idle() };
  let pointerWas: Point | undefined;

  return {
    sample(): SeatInput<Input> {
      const [raw, at] = [controls.sample() as Record<string, unknown>, pointer?.sample()];
      for (const [name, control] of declared) {
        if (control.kind === "choice")
          last[name] = chosen(name, control.count, last[name] as number, controls.presses());
        else if (control.kind !== "point") last[name] = raw[name];
        else last[name] = pushed(last[name] as Point, raw[name] as Point, control.area, game.tickRate);
      }
      if (at && pointed) {
        if (at.held || at.x !== pointerWas?.x || at.y !== pointerWas.y) last[pointed] = at;
        pointerWas = at;
        if (tapped) last[tapped] = either(at, raw[tapped] as ButtonSample);
      }
      return layout.fit(last) as SeatInput<Input>;
    },
    reset(): void {
      for (const part of [controls, pointer]) part?.reset();
    },
    destroy(): void {
      for (const part of [controls, pointer]) part?.destroy();
    },
  };
}

/** They are named "weapon next", "weapon previous", "weapon 0" and so on. */
function buttonsOf(name: string, count: number, binding: ChoiceBinding): Record<string, ButtonBinding> {
  const where = `controlsFor: bindings.${name}`;
  checkOptions(where, binding, ["keys", "next", "previous"]);
  const { keys = [], next = {}, previous = {} } = binding;
  if (!Array.isArray(keys) || keys.length > count) throw badInput(`${where}.keys`, `a list of at most ${count}`, keys);
  const direct = keys.map((key, value) => [`${name} ${value}`, { keys: key }]);
  return { ...Object.fromEntries(direct), [`${name} next`]: next, [`${name} previous`]: previous };
}

function chosen(name: string, count: number, before: number, presses: readonly string[]): number {
  let value = before;
  for (const press of presses.filter((each) => each.startsWith(`${name} `))) {
    const what = press.slice(name.length + 1);
    if (what === "next" || what === "previous") value = (value + (what === "next" ? 1 : count - 1)) % count;
    else if (/^\d+$/.test(what)) value = Number(what);
  }
  return value;
}

function pushed(from: Point, push: Point, { x, y, width, height }: Bounds, tickRate: number): Point {
  const speed = Math.max(width, height) / (CROSSING_SECONDS * tickRate);
  return {
    x: Math.min(Math.max(from.x + speed * push.x, x), x + width),
    y: Math.min(Math.max(from.y + speed * push.y, y), y + height),
  };
}

function either(one: ButtonSample, other: ButtonSample): ButtonSample {
  return { held: one.held || other.held, pressed: one.pressed || other.pressed };
}
