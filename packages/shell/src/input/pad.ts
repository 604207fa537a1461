import { type Controls, createControls } from "carom/pixi";

/** How every game reads a gamepad: what steers, and what does the main thing. */
export const PAD = {
  stick: { pad: ["leftStick", "dpad"], deadZone: 0.35 },
  action: ["a", "rightShoulder", "rightTrigger"],
} as const;

const MENU_BUTTONS = {
  choose: { pad: PAD.action },
  confirm: { pad: "b" },
  restart: { pad: "x" },
  mute: { pad: "back" },
  back: { pad: "start" },
} as const;

export type MenuPad = Controls<"focus", keyof typeof MENU_BUTTONS>;
export type MenuPress = ReturnType<MenuPad["presses"]>[number];

/** Has any gamepad work the page around the game. Keys and fingers need no help there: the browser does it. */
export function createMenuPad(onPress: (press: MenuPress) => void): MenuPad {
  return createControls({ sticks: { focus: { ...PAD.stick, ways: 4 } }, buttons: MENU_BUTTONS, onPress });
}
