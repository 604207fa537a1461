import { PAD } from "@carom/shell";

export const STEERING = { ...PAD.stick, keys: ["arrows", "wasd"], touch: "anywhere" } as const;

export const ARROWS = ["↑", "←", "↓", "→"];
