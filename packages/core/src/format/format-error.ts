/** Why a snapshot, replay, link or level was refused. */
export type FormatFault = "unrecognised" | "cut-short" | "damaged" | "too-large" | "newer-format" | "other-game";

/** A snapshot, replay, link or level cannot be opened. Nothing has been changed. The message is fit for a player. */
export class FormatError extends Error {
  override readonly name = "FormatError";
  readonly fault: FormatFault;

  constructor(fault: FormatFault, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.fault = fault;
  }
}

export function damaged(noun: string, detail: string): FormatError {
  return new FormatError("damaged", `This ${noun} is damaged: ${detail}.`);
}

export function tooLarge(noun: string, what: string, limit: number, got: number | string): FormatError {
  return new FormatError("too-large", `This ${noun} is too large: expected at most ${limit} ${what}, got ${got}.`);
}
