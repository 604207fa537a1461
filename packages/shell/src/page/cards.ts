// What the arcade adds to the engine's cards.
import { createButton, type Card as PlainCard } from "../../../pixi/src/internal.ts";
import type { Mode } from "../mode.ts";
import { element } from "./dom.ts";

export interface Card extends PlainCard {
  /** It comes with confetti. */
  readonly festive?: boolean;
  /** It has a button that puts it aside, to show what is behind it. */
  readonly putAside?: () => void;
}

const CONFETTI = 36;

export function dressed(card: Card): PlainCard {
  const { action, putAside, festive } = card;
  const hint = action ? [element("p", { class: "hint" }, element("kbd", {}, "Enter"), ` ${action}`)] : [];
  const looks = { className: "aside", ariaLabel: "Put aside", title: "Put aside (Esc)" };
  const aside = putAside ? [createButton("×", putAside, looks)] : [];
  return { ...card, foot: [...hint, ...aside], around: festive ? confetti() : undefined };
}

function confetti(): HTMLElement {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    element("i", { style: `--across: ${i / CONFETTI}; --luck: ${Math.random()}` }),
  );
  return element("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}

/** The keys, and how it goes by touch. The styles show whichever suits the screen. */
export function controlList(
  { controls, touchHint, turnBased }: Pick<Mode, "controls" | "touchHint" | "turnBased">,
  pauses = true,
): HTMLElement[] {
  const alone = turnBased
    ? { keys: ["P", "M"], does: "Pause, mute" }
    : { keys: ["P", "R", "M"], does: "Pause, restart, mute" };
  const all = [...controls, pauses ? alone : { keys: ["Esc", "M"], does: "Leave a match, mute" }];
  const entries = all.flatMap(({ keys, does }) => [
    element("dt", {}, ...keys.map((key) => element("kbd", {}, key))),
    element("dd", {}, does),
  ]);
  return [element("dl", { class: "controls" }, ...entries), element("p", { class: "by-touch" }, touchHint)];
}
