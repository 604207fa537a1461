import { button, type InputOf, stick } from "carom";

/** A runner goes in one of eight ways, so only the signs of the stick count. */
export const INPUT = { run: stick(), dash: button() };

export type Move = InputOf<typeof INPUT>;
