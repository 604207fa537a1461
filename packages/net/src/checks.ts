import { badInput } from "../../core/src/internal.ts";

export function checkTime(where: string, now: number): void {
  if (!Number.isFinite(now)) throw badInput(where, "a time in milliseconds", now);
}
