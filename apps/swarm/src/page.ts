import { element, picker } from "@carom/shell";
import { type Choices, COUNTS } from "./choices.ts";
import type { Graph } from "./graph.ts";
import { SCENES, type SceneName } from "./rules/index.ts";
import { SEARCHES, type SearchName } from "./searches.ts";
import "./swarm.css";

export interface Page {
  readonly scene: HTMLElement;
  readonly form: HTMLFormElement;
  readonly contacts: HTMLElement;
  readonly notice: HTMLElement;
  readonly inspectButton: HTMLElement;
  choices(): Choices;
}

export function buildPage(graph: Graph, first: Choices): Page {
  const value = String(COUNTS.indexOf(first.count));
  const slider = element("input", { type: "range", name: "count", min: "0", max: String(COUNTS.length - 1), value });
  const [shown, contacts, notice] = [
    element("strong"),
    element("p", { class: "contacts" }),
    element("p", { role: "alert" }),
  ];
  const form = element(
    "form",
    // Or the browser would put back old values, and tell nobody.
    { autocomplete: "off" },
    element("label", {}, element("span", {}, "Circles ", shown), slider),
    picker("scene", "Scene", Object.keys(SCENES), first.scene),
    picker("search", "Search", Object.keys(SEARCHES), first.search),
  );
  const showCount = (): void => {
    shown.textContent = COUNTS[slider.valueAsNumber].toLocaleString("en");
    slider.ariaValueText = shown.textContent;
  };
  slider.addEventListener("input", showCount);
  showCount();

  const scene = element("div", { class: "room" });
  const inspectButton = element("button", { type: "button", "aria-keyshortcuts": "I" }, "Inspect");
  document.body.className = "swarm";
  document.body.replaceChildren(
    element("header", {}, element("a", { href: "../" }, "← Arcade"), element("h1", {}, "Swarm"), inspectButton),
    element("main", {}, scene, form, element("div", { class: "graph" }, graph.canvas, graph.summary, contacts), notice),
  );
  const choices = (): Choices => {
    const { scene: name, search } = Object.fromEntries(new FormData(form));
    return { count: COUNTS[slider.valueAsNumber], scene: name as SceneName, search: search as SearchName };
  };
  return { scene, form, contacts, notice, inspectButton, choices };
}
