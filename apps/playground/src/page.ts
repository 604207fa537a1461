import { element, picker } from "@carom/shell";
import { SCENES } from "./rules/index.ts";
import "./playground.css";

type Area = "room" | "hint" | "clock" | "cost" | "notice" | "shared";
type Button = "play" | "restart" | "copy" | "inspect";

export interface Page extends Readonly<Record<Area | Button, HTMLElement>> {
  readonly scenes: HTMLElement;
  readonly slider: HTMLInputElement;
}

export function buildPage(): Page {
  const button = (name: string, more: Record<string, string> = {}): HTMLElement =>
    element("button", { type: "button", ...more }, name);
  const page: Page = {
    room: element("div", { class: "room" }),
    hint: element("p", { class: "hint" }),
    clock: element("span", { class: "clock" }),
    cost: element("p", { class: "cost" }),
    notice: element("p", { class: "notice", role: "alert" }),
    shared: element("div"),
    play: button("Pause", { class: "primary", "aria-keyshortcuts": "P" }),
    restart: button("Restart", { "aria-keyshortcuts": "R" }),
    copy: button("Copy link"),
    inspect: button("Inspect", { "aria-keyshortcuts": "I" }),
    scenes: picker("scene", "Scene", Object.keys(SCENES), ""),
    slider: element("input", { type: "range", max: "0", value: "0", "aria-label": "Time" }),
  };
  const keys = "Drag any coloured body, or Tab to the scene and use the arrows and Space. P pauses, and R restarts.";
  document.body.className = "playground";
  document.body.replaceChildren(
    element("header", {}, element("a", { href: "../" }, "← Arcade"), element("h1", {}, "Playground"), page.inspect),
    element(
      "main",
      {},
      page.room,
      element("div", { class: "time" }, page.slider, page.clock),
      element(
        "div",
        { class: "side" },
        page.cost,
        element("div", { class: "actions" }, page.play, page.restart, page.copy),
        ...[page.notice, page.shared, page.scenes, page.hint],
        element("p", { class: "keys" }, keys),
      ),
    ),
  );
  return page;
}
