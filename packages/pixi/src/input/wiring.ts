import { badInput, checkOptions, isRecord, listOf } from "../../../core/src/internal.ts";
import type { ButtonBinding, ControlsOptions, OneOrMore, StickBinding } from "./bindings.ts";
import { DPAD, PAD_BUTTONS, type PadButton, type PadStick } from "./gamepads.ts";
import { checkedCodes } from "./key-codes.ts";
import { MOUSE_BUTTONS, type MouseButton } from "./mouse.ts";
import { DIRECTIONS, type StickShape } from "./stick.ts";
import type { TouchButton, TouchPlace } from "./touch.ts";

/** A player's bindings, checked and turned round: from each key or button to its actions. */
export interface Wiring {
  readonly keys: Map<string, string[]>;
  readonly mouse: Map<MouseButton, string[]>;
  readonly pad: Map<PadButton, string[]>;
  readonly touch: TouchButton[];
  readonly sticks: StickWiring[];
}

/** A stick's analogue sources. Its keys and its d-pad are among the buttons. */
export interface StickWiring extends StickShape {
  readonly pad: readonly PadStick[];
  readonly touch: readonly TouchPlace[];
}

const KEY_SETS = {
  wasd: { left: "KeyA", right: "KeyD", up: "KeyW", down: "KeyS" },
  arrows: { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" },
  ijkl: { left: "KeyJ", right: "KeyL", up: "KeyI", down: "KeyK" },
};

export function wire(options: ControlsOptions<string, string>): Wiring {
  checkOptions("createControls", options, ["sticks", "buttons", "gamepad", "container", "onPress"]);
  const { sticks = {}, buttons = {}, gamepad = "any", container, onPress } = options;
  const refuse = (option: keyof typeof options, expected: string): never => {
    throw badInput(`createControls: ${option}`, expected, options[option]);
  };
  if (!isRecord(sticks)) refuse("sticks", "an object of sticks by name");
  if (!isRecord(buttons)) refuse("buttons", "an object of buttons by name");
  if (gamepad !== "any" && !(Number.isInteger(gamepad) && gamepad >= 0)) refuse("gamepad", '"any", or 0, 1, 2…');
  if (container !== undefined && !(container instanceof HTMLElement)) refuse("container", "an element");
  if (onPress !== undefined && typeof onPress !== "function") refuse("onPress", "a function");

  const wiring: Wiring = { keys: new Map(), mouse: new Map(), pad: new Map(), touch: [], sticks: [] };
  for (const [name, binding] of Object.entries(sticks)) wireStick(wiring, name, binding);
  for (const [name, binding] of Object.entries(buttons)) {
    if (Object.hasOwn(sticks, name)) throw badInput("createControls: buttons", "a name that no stick has", name);
    wireButton(wiring, name, binding);
  }
  const hasPad = wiring.pad.size > 0 || wiring.sticks.some(({ pad }) => pad.length > 0);
  const hasTouch = wiring.touch.length > 0 || wiring.sticks.some(({ touch }) => touch.length > 0);
  if (options.gamepad !== undefined && !hasPad) refuse("gamepad", "none, as nothing is bound to a pad");
  if (container !== undefined && !hasTouch && wiring.mouse.size === 0) {
    refuse("container", "none, as nothing is bound to the mouse or to touch, and keys are heard on the whole page");
  }
  return wiring;
}

function wireStick(wiring: Wiring, name: string, binding: StickBinding): void {
  const where = `createControls: sticks.${name}`;
  checkOptions(where, binding, ["keys", "pad", "touch", "deadZone", "ways"]);
  const { deadZone = 0.2, ways } = binding;
  if (!(typeof deadZone === "number" && deadZone >= 0 && deadZone < 1)) {
    throw badInput(`${where}.deadZone`, "a number from 0 to below 1", deadZone);
  }
  if (ways !== undefined && ways !== 4 && ways !== 8) throw badInput(`${where}.ways`, "4 or 8", ways);

  for (const given of listed(binding.keys)) {
    const set = typeof given === "string" ? KEY_SETS[choose(`${where}.keys`, given, namesOf(KEY_SETS))] : given;
    checkOptions(`${where}.keys`, set, DIRECTIONS);
    for (const way of DIRECTIONS) wireKeys(wiring.keys, `${where}.keys.${way}`, set[way], `${name}.${way}`);
  }
  const pad = chooseEach(`${where}.pad`, binding.pad, ["leftStick", "rightStick", "dpad"]);
  if (pad.includes("dpad")) for (const way of DIRECTIONS) bind(wiring.pad, DPAD[way], `${name}.${way}`);
  const touch = chooseEach(`${where}.touch`, binding.touch, ["left", "right", "anywhere"]);
  const analogue = pad.filter((part) => part !== "dpad");
  if (binding.deadZone !== undefined && analogue.length + touch.length === 0) {
    throw badInput(`${where}.deadZone`, "none, as keys and a d-pad have no travel", deadZone);
  }
  wiring.sticks.push({ name, deadZone, ways, touch, pad: analogue });
}

function wireButton(wiring: Wiring, name: string, binding: ButtonBinding): void {
  const where = `createControls: buttons.${name}`;
  checkOptions(where, binding, ["keys", "mouse", "pad", "touch"]);
  wireKeys(wiring.keys, `${where}.keys`, binding.keys, name);
  for (const button of chooseEach(`${where}.mouse`, binding.mouse, MOUSE_BUTTONS)) bind(wiring.mouse, button, name);
  for (const button of chooseEach(`${where}.pad`, binding.pad, PAD_BUTTONS)) bind(wiring.pad, button, name);
  for (const given of listed(binding.touch)) {
    const button = typeof given === "string" ? { label: given } : given;
    checkOptions(`${where}.touch`, button, ["label", "side"]);
    const { label, side = "right" } = button;
    if (typeof label !== "string" || label.trim() === "") throw badInput(`${where}.touch`, "a label", label);
    wiring.touch.push({ action: name, label, side: choose(`${where}.touch.side`, side, ["left", "right"]) });
  }
}

export function wireKeys<Action>(actionsOf: Map<string, Action[]>, where: string, keys: unknown, action: Action): void {
  for (const key of listed(keys)) for (const code of checkedCodes(where, key)) bind(actionsOf, code, action);
}

/** A source that is named twice, perhaps in two spellings, must not press twice. */
function bind<Source, Action>(actionsOf: Map<Source, Action[]>, source: Source, action: Action): void {
  const bound = actionsOf.get(source) ?? [];
  if (!bound.includes(action)) actionsOf.set(source, [...bound, action]);
}

function chooseEach<Choice extends string>(where: string, given: unknown, choices: readonly Choice[]): Choice[] {
  return [...new Set(listed(given).map((name) => choose(where, name, choices)))];
}

export function listed<Value>(given: OneOrMore<Value> | undefined): readonly Value[] {
  if (given === undefined) return [];
  return Array.isArray(given) ? given : [given as Value];
}

function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

/** The choice that `name` spells, in any letter case. */
function choose<Choice extends string>(where: string, name: unknown, choices: readonly Choice[]): Choice {
  const spelt = typeof name === "string" ? name.trim().toLowerCase() : undefined;
  const found = choices.find((choice) => choice.toLowerCase() === spelt);
  if (found === undefined) throw badInput(where, `one of ${listOf(choices)}`, name);
  return found;
}
