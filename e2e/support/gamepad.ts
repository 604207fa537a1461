import type { Page } from "playwright-core";

/** The standard layout, by the names that `createControls` takes. */
const BUTTONS = [
  ...(["a", "b", "x", "y", "leftShoulder", "rightShoulder", "leftTrigger", "rightTrigger", "back", "start"] as const),
  ...(["leftStickPress", "rightStickPress", "dpadUp", "dpadDown", "dpadLeft", "dpadRight"] as const),
];
type Button = (typeof BUTTONS)[number];

export interface SimulatedPad {
  down(button: Button): Promise<void>;
  up(button: Button): Promise<void>;
  /** Holds each button in turn for a frame, and lets go for a frame. Under `holdFrames` a frame is one tick. */
  press(...buttons: Button[]): Promise<void>;
  tilt(stick: "leftStick" | "rightStick", x: number, y: number): Promise<void>;
  unplug(): Promise<void>;
}

/** Plugs a gamepad into a page that has loaded. Like a browser, it takes the lowest free index and hands out copies. */
export async function plugGamepad(page: Page, { mapping = "standard" } = {}): Promise<SimulatedPad> {
  const index = await page.evaluate((layout) => {
    window.simulatedPads ??= [null, null, null, null];
    navigator.getGamepads = () => structuredClone(window.simulatedPads);
    const free = window.simulatedPads.indexOf(null);
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    const gamepad = { id: "Simulated", index: free, connected: true, mapping: layout, axes: [0, 0, 0, 0], buttons };
    window.simulatedPads[free] = gamepad;
    window.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    return free;
  }, mapping);

  const set = (button: Button, pressed: boolean) =>
    page.evaluate(
      ([pad, number, down]) => {
        window.simulatedPads[pad].buttons[number] = { pressed: down, touched: down, value: Number(down) };
      },
      [index, BUTTONS.indexOf(button), pressed],
    );
  const frame = () => page.evaluate(() => (window.advance ? window.advance(1) : new Promise(requestAnimationFrame)));

  return {
    down: (button) => set(button, true),
    up: (button) => set(button, false),
    async press(...buttons) {
      for (const button of buttons) {
        for (const pressed of [true, false]) {
          await set(button, pressed);
          await frame();
        }
      }
    },
    tilt: (stick, x, y) =>
      page.evaluate(
        ([pad, first, ...axes]) => void window.simulatedPads[pad].axes.splice(first, 2, ...axes),
        [index, stick === "leftStick" ? 0 : 2, x, y],
      ),
    unplug: () =>
      page.evaluate((pad) => {
        const [gamepad] = window.simulatedPads.splice(pad, 1, null);
        window.dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
      }, index),
  };
}
