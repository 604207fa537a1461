import { element, picker } from "@carom/shell";
import type { Graph } from "./graph.ts";
import { SCENES, type SceneName } from "./rules/index.ts";
import { SEARCHES, type SearchName } from "./searches.ts";
import "./swarm.css";

const COUNTS = [1000, 2000, 5000, 10_000, 20_000, 30_000, 50_000, 75_000, 100_000, 150_000, 200_000];
const USUAL_COUNT = 50_000;

export interface Choices {
  readonly count: number;
  readonly scene: SceneName;
  readonly search: SearchName;
}

export interface Page {
  readonly scene: HTMLElement;
  readonly form: HTMLFormElement;
  readonly contacts: HTMLElement;
  readonly notice: HTMLElement;
  choices(): Choices;
}

export function buildPage(graph: Graph): Page {
  const value = String(COUNTS.indexOf(USUAL_COUNT));
  const slider = element("input", { type: "range", name: "count", min: "0", max: String(COUNTS.length - 1), value });
  const [shown, contacts, notice] = [element("strong"), element("span"), element("p", { role: "alert" })];
  const form = element(
    "form",
    {},
    element("label", {}, element("span", {}, "Circles ", shown), slider),
    picker("scene", "Scene", Object.keys(SCENES), "uniform"),
    picker("search", "Search", Object.keys(SEARCHES), "Carom"),
  );
  const showCount = (): void => {
    shown.textContent = COUNTS[slider.valueAsNumber].toLocaleString("en");
    slider.ariaValueText = shown.textContent;
  };
  slider.addEventListener("input", showCount);
  showCount();

  const scene = element("div", { class: "room" });
  document.body.className = "swarm";
  document.body.replaceChildren(
    element("header", {}, element("a", { href: "../" }, "← Arcade"), element("h1", {}, "Swarm"), contacts),
    element("main", {}, scene, form, element("div", { class: "graph" }, graph.canvas, graph.summary), notice),
  );
  const choices = (): Choices => {
    const { scene: name, search } = Object.fromEntries(new FormData(form));
    return { count: COUNTS[slider.valueAsNumber], scene: name as SceneName, search: search as SearchName };
  };
  return { scene, form, contacts, notice, choices };
}
