/** What the controls, the keys and a gamepad can ask of a replay. */
export interface Commands {
  readonly togglePlay: () => void;
  /** Pauses, and moves by single ticks. */
  readonly stepBy: (ticks: number) => void;
  /** Goes back (-1) or on (1) by as much as a viewer would notice. */
  readonly skip: (direction: number) => void;
  /** Pauses there. */
  readonly seek: (tick: number) => void;
  readonly setSpeed: (speed: number) => void;
  /** Goes to the next speed down (-1) or up (1). */
  readonly shiftSpeed: (direction: number) => void;
  readonly inspect: (() => void) | undefined;
  readonly takeOver: (() => void) | undefined;
}
