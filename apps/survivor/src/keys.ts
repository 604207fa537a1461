import { PAD } from "@carom/shell";

export const STEERING = { ...PAD.stick, keys: ["arrows", "wasd"], touch: "anywhere" } as const;

export const ARROWS = ["↑", "←", "↓", "→"];

export const DASH = { keys: ["Space", "ShiftLeft"], pad: PAD.action, touch: "Dash" } as const;
